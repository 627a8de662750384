import { CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { type } from '@/client/features/studio/office/kit/look';
import { color } from '@/client/ui/tokens';
import { BlockDrag, Gap } from '../block-drag';
import { focusTarget, moveFocus, useEditor } from '../editor-store';
import type { StudioPage } from '../open-page';
import { keyOfPath, type ListNode } from '../tree/block-lists';
import { listName } from '../tree/block-names';
import { useBlockActions } from '../use-block-actions';
import { useBlockNotes } from '../use-block-notes';
import { usePageBlocks } from '../use-page';
import { BlockRow } from './block-row';

const List = styled.ol`
  margin: 0;
  padding: 0;
  list-style: none;
`;

const Inner = styled.div`
  margin-block: 2px 4px;
  margin-inline-start: 11px;
  padding-inline-start: 6px;
  border-inline-start: 2px solid ${color.line};

  > p {
    padding: 4px 8px 2px;
    color: ${color.muted};
    font-size: ${type.caption};
    font-weight: 600;
  }
`;

const Add = styled(ToolButton).attrs({ $tone: 'plain' })`
  justify-content: flex-start;
  gap: 10px;
  inline-size: 100%;
  margin-block-start: 2px;
  padding-inline: 8px;
  outline-offset: -2px;
  color: ${color.brandText};
`;

/** A page's blocks, top to bottom, with those inside them. */
export function BlockOutline({ page }: { page: StudioPage }): ReactNode {
  const of = usePageBlocks(page);
  const [actions, notesOf] = [useBlockActions(of), useBlockNotes(of)];

  function draw({ path, nodes }: ListNode, name?: string): ReactNode {
    const end = [...path, nodes.length];
    return (
      <>
        <List aria-label={name ?? 'Blocks'}>
          {nodes.map((node, index) => (
            <li key={index}>
              <Gap place={node.path} />
              <BlockRow {...{ node, of, actions }} notes={notesOf(node)} />
              {node.lists.map((list) => {
                const listLabel = listName(node, list, of.root);
                return (
                  <Inner key={keyOfPath(list.path)}>
                    <p aria-hidden>{listLabel}</p>
                    {draw(list, listLabel)}
                  </Inner>
                );
              })}
            </li>
          ))}
        </List>
        <Gap place={end} />
        <Add
          aria-label={name && `Add block to ${name}`}
          {...focusTarget(`add ${keyOfPath(path)}`)}
          onClick={() => useEditor.setState({ adding: end })}
        >
          <CirclePlus size={16} />
          Add block
        </Add>
      </>
    );
  }

  return (
    <BlockDrag of={of} autoScroll onDrop={(node, place) => moveFocus(`row ${actions.move(node, place)}`)}>
      <div>{draw(of.tree)}</div>
    </BlockDrag>
  );
}
