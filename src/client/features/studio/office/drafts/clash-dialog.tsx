import { deepEqual } from 'fast-equals';
import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { Dialog } from '@/client/ui/dialog';
import { Muted, panel, Stack } from '@/client/ui/layout';
import { from } from '@/client/ui/tokens';
import { placeKey, valueAt } from '@/shared/site/changes';
import { describePlace } from '@/shared/site/describe-place';
import { describeValue } from '@/shared/site/describe-value';
import type { Clash } from '@/shared/site/merge-sites';
import { ToolButton } from '../kit/buttons';
import { Hint, PanelGroup } from '../kit/panel';
import { ValueView } from '../review/value-view';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';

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
`;

interface ChoiceProps {
  clash: Clash;
  colleague: string;
  onChosen: () => void;
}

function Choice({ clash, colleague, onChosen }: ChoiceProps): ReactNode {
  const info = useStudio();
  const { files, saved, live, editorClashes, settle } = useDraft((draft) => draft);
  const theirSite = editorClashes.includes(clash) ? saved : live;
  const mine = valueAt(info.schemas, files, clash);
  const isLive = deepEqual(valueAt(info.schemas, live, clash), clash.theirs);
  const sides = [
    { choice: 'mine', owner: 'Yours', site: files, value: mine, action: 'Keep mine' },
    {
      choice: 'theirs',
      owner: isLive ? 'On the live site' : colleague,
      site: theirSite,
      value: clash.theirs,
      action: 'Take theirs',
    },
  ] as const;
  return (
    <PanelGroup title={describePlace(info, mine === undefined ? theirSite : files, clash)}>
      <Sides>
        {sides.map(({ choice, owner, site, value, action }) => (
          <Side key={choice}>
            <Hint>{owner}</Hint>
            {value === undefined ? (
              <p>Removed</p>
            ) : (
              <ValueView value={describeValue(info, site, clash, value)} />
            )}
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
            : 'This was changed twice at the same time.'}{' '}
          All other edits on both sides are kept.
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
