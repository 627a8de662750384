import { CircleMinus, CirclePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { effectLead, effectThings } from '@/shared/support/effect-sentences';
import type { Effect } from '@/shared/support/gains-and-losses';

const Line = styled.li`
  display: flex;
  gap: 8px;
  svg {
    margin-block-start: 0.2em;
  }
  b {
    font-weight: 600;
  }
`;

const More = styled.button`
  justify-self: start;
  min-block-size: 24px;
  margin-inline-start: 23px;
  color: ${color.brandText};
  font-weight: 500;
  &:hover {
    text-decoration: underline;
  }
`;

const THINGS_AT_FIRST = 2;

interface Props {
  effects: readonly Effect[];
  /** They are only what a choice would do, so they take one quiet line until all are asked for. */
  brief?: boolean;
}

/** Who gains and loses what, a sentence for each. */
export function EffectList({ effects, brief }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const lines = brief ? 1 : Infinity;
  const isCut =
    effects.length > lines ||
    effects.some((effect) => effectThings(effect, THINGS_AT_FIRST) !== effectThings(effect));
  return (
    <Stack $gap={2}>
      <Stack as="ul" $gap={4}>
        {effects.slice(0, isWhole ? undefined : lines).map((effect, index) => {
          const [Icon, ink] =
            effect.change === 'lose' ? [CircleMinus, color.danger] : [CirclePlus, color.success];
          return (
            <Line key={index}>
              <Icon size={15} color={brief ? color.muted : ink} />
              <p>
                <b>{effectLead(effect)}</b> {effectThings(effect, isWhole ? undefined : THINGS_AT_FIRST)}.
              </p>
            </Line>
          );
        })}
      </Stack>
      {isCut && (
        <More type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </More>
      )}
    </Stack>
  );
}
