import { CornerLeftUp, Lock, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { color, from } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { Mark } from '../kit/mark';
import { Switch } from '../kit/switch';
import { useFocusWhen } from '../state/use-focus-when';
import { useStudio } from '../state/use-studio';
import { EffectList } from './effect-list';
import { blockerOf, isSwitchedOn } from './flag-choices';
import type { Outcome } from './switch-outcome';
import type { Flags } from './use-flags';

const Row = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 0 12px;
  padding: 8px 16px 12px;
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-block-size: var(--studio-control, 44px);
    font-weight: 500;
    line-height: 1.3;
    cursor: pointer;
  }
  &[data-root='true'] label {
    font-size: ${type.title};
    font-weight: 600;
  }
  ${from.desktop} {
    grid-template-columns: auto 290px minmax(0, 1fr);
    padding-block: 8px;
  }
`;

const Says = styled.div`
  display: grid;
  grid-column: 2;
  gap: 4px;
  color: ${color.muted};
  font-size: ${type.label};
  b {
    color: ${color.text};
  }
  ${from.desktop} {
    grid-column: 3;
    padding-block: 6px;
  }
`;

const NoteLine = styled.p`
  display: flex;
  gap: 8px;
  svg {
    margin-block-start: 0.2em;
  }
`;

function Note({
  icon: Icon,
  ink,
  children,
}: {
  icon: LucideIcon;
  ink?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <NoteLine style={{ color: ink }}>
      <Icon size={15} />
      {children}
    </NoteLine>
  );
}

function WhatItDoes({ outcome, detail }: { outcome: Outcome; detail?: string }): ReactNode {
  const { turnsOn, effects, followers, warnings } = outcome;
  const turn = turnsOn ? 'on' : 'off';
  const others = followers.length === 1 ? 'one more feature' : `${followers.length} more features`;
  const lead = `If you turn it ${turn}${followers.length > 0 ? `, ${others} will go ${turn} with it` : ''}`;
  if (effects.length === 0 && warnings.length === 0)
    return <p>{detail ?? `${lead}: on this site no page or button comes or goes.`}</p>;
  return (
    <>
      <p>{lead}:</p>
      <EffectList effects={effects} brief />
      {warnings.map((warning) => (
        <Note key={warning} icon={TriangleAlert} ink={color.warning}>
          {warning}
        </Note>
      ))}
    </>
  );
}

export function FlagRow({ id, flags }: { id: string; flags: Flags }): ReactNode {
  const { setting, states, nameOf, isChanged, outcomeOf, set } = flags;
  const [controlId, law] = [useId(), useStudio().jurisdiction?.name];
  const control = useFocusWhen<HTMLButtonElement>((field) => field[1] === id);
  const { on = false, parent } = states[id] ?? {};
  const isLocked = id in setting.forced;
  const blocker = isLocked ? undefined : blockerOf(setting, id);
  return (
    <Row data-root={!parent}>
      <Switch
        ref={control}
        id={controlId}
        hideLabel
        label={nameOf(id)}
        aria-describedby={`${controlId}says`}
        checked={on}
        disabled={isLocked || blocker !== undefined}
        onChange={(next) => set(id, next)}
      />
      <label htmlFor={controlId}>
        {nameOf(id)}
        {isChanged(id) && <Mark kind="changed" />}
      </label>
      <Says id={`${controlId}says`}>
        {isLocked && (
          <Note icon={Lock}>
            Locked {on ? 'on' : 'off'} by the rules for {law}.
          </Note>
        )}
        {blocker && (
          <Note icon={CornerLeftUp}>
            Off, because “{nameOf(blocker)}” is off.{isSwitchedOn(setting, id) && ' It comes back with that.'}
          </Note>
        )}
        {!isLocked && !blocker && outcomeOf && (
          <WhatItDoes outcome={outcomeOf(id)} detail={setting.declared[id]?.detail} />
        )}
        {setting.written.enabled[id] === !on && (
          <ToolButton style={{ justifySelf: 'start' }} onClick={() => set(id, on)}>
            {isLocked ? 'Follow the rules' : 'Keep it off even then'}
          </ToolButton>
        )}
        {!(id in setting.declared) && <p>A switch of your own, for showing and hiding pages and blocks.</p>}
      </Says>
    </Row>
  );
}
