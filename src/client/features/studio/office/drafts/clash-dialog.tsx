import { deepEqual } from 'fast-equals';
import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { Dialog } from '@/client/ui/dialog';
import { Muted, panel, Stack } from '@/client/ui/layout';
import { from } from '@/client/ui/tokens';
import { placeKey, valueAt } from '@/shared/site/changes';
import type { Clash } from '@/shared/site/merge-sites';
import { ToolButton } from '../kit/buttons';
import { Hint, PanelGroup } from '../kit/panel';
import { ValueView } from '../review/value-view';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { describeClash } from './describe-clash';

const Sides = styled.div`
  display: grid;
  gap: 10px;
  ${from.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Side = styled.div`
  ${panel}
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  align-items: start;
  gap: 8px;
  padding: 12px;
  > b {
    font-weight: 600;
  }
`;

interface ChoiceProps {
  clash: Clash;
  colleague: string;
  onChosen: () => void;
}

function Choice({ clash, colleague, onChosen }: ChoiceProps): ReactNode {
  const info = useStudio();
  const { files, live, editorClashes, settle } = useDraft((draft) => draft);
  const { title, rows } = describeClash(info, files, clash);
  const isLive =
    !editorClashes.includes(clash) || deepEqual(valueAt(info.schemas, live, clash), clash.theirs);
  const sides = [
    { choice: 'mine', owner: 'Yours', action: 'Keep mine' },
    { choice: 'theirs', owner: isLive ? 'On the live site' : colleague, action: 'Take theirs' },
  ] as const;
  return (
    <PanelGroup title={title}>
      <Sides>
        {sides.map(({ choice, owner, action }) => (
          <Side key={choice}>
            <b>{owner}</b>
            <Stack $gap={10}>
              {rows.map((row, index) => (
                <div key={index}>
                  {row.label && <Hint>{row.label}</Hint>}
                  <ValueView value={row[choice]} />
                </div>
              ))}
            </Stack>
            <ToolButton
              onClick={() => {
                onChosen();
                settle(clash, choice);
              }}
            >
              {action}
            </ToolButton>
          </Side>
        ))}
      </Sides>
    </PanelGroup>
  );
}

/** Clashes with a colleague come first, since nothing is saved until they are decided. */
export function ClashDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { editorClashes, clashes, editors } = useDraft((draft) => draft);
  const { username } = useStaffSession().staff;
  const list = useRef<HTMLDivElement>(null);
  const isLive = editorClashes.length === 0;
  const colleague = editors[0] === username ? 'You, in another window' : (editors[0] ?? 'A colleague');
  return (
    <Dialog title="Choose which version to keep" wide onClose={onClose}>
      <Stack ref={list} $gap={20} tabIndex={-1} style={{ outline: 'none' }}>
        <Muted>
          {isLive
            ? 'This was changed both in this draft and on the live site.'
            : 'Someone else changed this while you were editing it.'}{' '}
          Every edit that is not shown here is kept.
        </Muted>
        {(isLive ? clashes : editorClashes).map((clash) => (
          <Choice
            key={placeKey(clash)}
            clash={clash}
            colleague={colleague}
            onChosen={() => list.current?.focus()}
          />
        ))}
      </Stack>
    </Dialog>
  );
}
