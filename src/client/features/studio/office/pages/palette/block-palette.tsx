import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { EmptyState } from '@/client/features/studio/office/kit/empty-state';
import { Input } from '@/client/features/studio/office/kit/field';
import { PanelGroup } from '@/client/features/studio/office/kit/panel';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Form } from '@/client/ui/form';
import { Stack } from '@/client/ui/layout';
import { color, screenHeight } from '@/client/ui/tokens';
import { MAX_BLOCKS_PER_PAGE } from '@/shared/pages/page-limits';
import { BUILT_INS } from '@/shared/site/built-ins';
import type { JsonPath } from '@/shared/tenant/findings';
import { useEditor } from '../editor-store';
import type { StudioPage } from '../open-page';
import { pictureChoice } from '../picture-choice';
import { useBlockActions } from '../use-block-actions';
import { usePageBlocks } from '../use-page';
import { useViewing } from '../use-viewing';
import { whyHidden } from '../why-hidden';
import { blockChoices } from './block-choices';
import { BlockPicture } from './block-picture';

/** It keeps its height while a search narrows it, so that the box does not move. */
const Sheet = styled(Stack)`
  align-content: start;
  min-block-size: calc(${screenHeight(92)} - 96px);

  > form {
    position: sticky;
    inset-block-start: -8px;
    z-index: 1;
    margin: -8px -4px;
    padding: 8px 4px;
    background: ${color.surface};
  }
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
  gap: 12px;
`;

const Choice = styled.button`
  ${pictureChoice}
  scroll-margin-block: 64px 8px;
`;

const close = (): void => useEditor.setState({ adding: undefined });

export function BlockPalette({ page, place }: { page: StudioPage; place: JsonPath }): ReactNode {
  const of = usePageBlocks(page);
  const { add, hasRoom } = useBlockActions(of);
  const viewing = useViewing();
  const [search, setSearch] = useState('');
  const groups = blockChoices(useStudio().blockSamples, of.root, search);
  const best = search.trim() ? groups[0]?.[1][0] : undefined;
  if (!hasRoom())
    return (
      <Dialog title="Add a block" onClose={close}>
        <Callout tone="info">
          A page can have {MAX_BLOCKS_PER_PAGE} blocks. Remove one to add another.
        </Callout>
      </Dialog>
    );
  return (
    <Dialog title="Add a block" wide onClose={close}>
      <Sheet $gap={20}>
        <Form role="search" onSubmit={() => best && add(place, best.block)}>
          <Input
            type="search"
            aria-label="Search blocks"
            placeholder="Search blocks"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </Form>
        {groups.map(([title, choices]) => (
          <PanelGroup key={title} title={title}>
            <Grid>
              {choices.map(({ block, label, help }) => (
                <Choice key={block.type} type="button" onClick={() => add(place, block)}>
                  <BlockPicture type={block.type} />
                  <b>{label}</b>
                  <small>{whyHidden({}, BUILT_INS.blockGates[block.type], viewing)[0]?.why ?? help}</small>
                </Choice>
              ))}
            </Grid>
          </PanelGroup>
        ))}
        {groups.length === 0 && (
          <EmptyState
            icon={SearchX}
            title="No such block"
            message="Try another word, such as “picture”, “games” or “questions”."
          />
        )}
      </Sheet>
    </Dialog>
  );
}
