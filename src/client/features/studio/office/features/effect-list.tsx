import { CircleMinus, CirclePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { effectLead, effectThings } from '@/shared/support/effect-sentences';
import type { Effect } from '@/shared/support/gains-and-losses';

const List = styled.ul`
  display: grid;
  gap: 6px;
  li {
    display: flex;
    gap: 8px;
  }
  svg {
    margin-block-start: 0.2em;
  }
  b {
    font-weight: 600;
  }
  button {
    color: ${color.brandText};
    font-weight: 600;
    &:hover {
      text-decoration: underline;
    }
  }
`;

function EffectLine({ effect, atMost }: { effect: Effect; atMost: number }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const [short, whole] = [effectThings(effect, atMost), effectThings(effect)];
  const isLoss = effect.change === 'lose';
  const Icon = isLoss ? CircleMinus : CirclePlus;
  return (
    <li>
      <Icon size={15} color={isLoss ? color.danger : color.success} />
      <p>
        <b>{effectLead(effect)}</b> {isWhole ? whole : short}.{' '}
        {short !== whole && (
          <button type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Show fewer' : 'Show all'}
          </button>
        )}
      </p>
    </li>
  );
}

/** Who gains and loses what, a sentence for each. */
export function EffectList({
  effects,
  atMost = 3,
}: {
  effects: readonly Effect[];
  atMost?: number;
}): ReactNode {
  return (
    <List>
      {effects.map((effect) => (
        <EffectLine key={effectLead(effect) + effect.things[0]} effect={effect} atMost={atMost} />
      ))}
    </List>
  );
}
