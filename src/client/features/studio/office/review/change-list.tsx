import { ArrowRightLeft, ArrowUpDown, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { type DescribedChange, groupChanges } from '@/shared/site/describe-changes';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { ChangeValues } from './change-values';
import { Line, Rows } from './review-look';

const FIRST_SHOWN = 100;

const KINDS = {
  added: { Icon: Plus, ink: color.success },
  removed: { Icon: Minus, ink: color.danger },
  moved: { Icon: ArrowUpDown, ink: color.info },
  changed: { Icon: ArrowRightLeft, ink: color.info },
};

const GroupName = styled.p`
  color: ${color.muted};
  font-size: ${type.caption};
  font-weight: 600;
`;

const Note = styled.small`
  grid-column: 2 / -1;
  margin-block-start: 6px;
  padding-inline-start: 8px;
  border-inline-start: 3px solid ${color.warning};
  font-size: ${type.label};
`;

interface Props {
  changes: readonly DescribedChange[];
  actionsOf?: (change: DescribedChange) => ReactNode;
  noteOf?: (change: DescribedChange) => string | undefined;
}

export function ChangeList({ changes, actionsOf, noteOf }: Props): ReactNode {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  return (
    <>
      <Rows>
        {groupChanges(changes.slice(0, limit)).map(([group, own]) => (
          <Stack as="li" key={group} $gap={8}>
            <GroupName>{group}</GroupName>
            <Stack as="ul" aria-label={group} $gap={12}>
              {own.map((change, index) => {
                const { Icon, ink } = KINDS[change.kind];
                const note = noteOf?.(change);
                return (
                  <Line as="li" key={index} $ink={ink}>
                    <Icon size={15} />
                    <p>{change.summary}</p>
                    <div>{actionsOf?.(change)}</div>
                    <ChangeValues before={change.before} after={change.after} />
                    {note && <Note>{note}</Note>}
                  </Line>
                );
              })}
            </Stack>
          </Stack>
        ))}
      </Rows>
      {changes.length > limit && (
        <ToolButton onClick={() => setLimit(Infinity)}>Show the other {changes.length - limit}</ToolButton>
      )}
    </>
  );
}
