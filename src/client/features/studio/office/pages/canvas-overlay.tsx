import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { blockLabel, labelOf } from '@/shared/site/labels';
import { useCanvasDocument } from '../preview/canvas-document';
import { useView } from '../state/use-view';
import { BlockDrag } from './block-drag';
import { PARTS, styleOf } from './canvas/block-boxes';
import { BlockMarks } from './canvas/block-marks';
import { Ring } from './canvas/marks';
import { useCanvasPointer } from './canvas/use-canvas-pointer';
import { useLayout } from './canvas/use-layout';
import { useReveal } from './canvas/use-reveal';
import { moveFocus, useEditor } from './editor-store';
import { SECTION_ID } from './items';
import type { StudioPage } from './open-page';
import { keyOfPath, nodeAround, pathOfKey } from './tree/block-lists';
import { useBlockActions } from './use-block-actions';
import { useBlockNotes } from './use-block-notes';
import { usePage, usePageBlocks } from './use-page';

const Cover = styled.div`
  position: absolute;
  inset: 0;
  pointer-events: none;

  > div {
    contain: paint;
  }
`;

const isPart = (key?: string): boolean => PARTS.some((part) => part === key);

function Overlay({ page, document }: { page: StudioPage; document: Document }): ReactNode {
  const of = usePageBlocks(page);
  const [actions, notesOf] = [useBlockActions(of), useBlockNotes(of)];
  const { item, setView } = useView();
  const hovered = useEditor((editor) => editor.hovered);
  const [cover, setCover] = useState<HTMLElement | null>(null);
  const [clicked, setClicked] = useState<{ key: string; link?: string }>();
  const layout = useLayout(document, cover);
  const selected = isPart(item) ? item : of.selected && keyOfPath(of.selected.path);

  useReveal(document, selected);
  useCanvasPointer(document, (key, link) => {
    setClicked({ key, link });
    if (isPart(key)) setView({ item: key });
    else actions.select(pathOfKey(key));
    // The Studio's shortcuts, such as Undo, are not heard while the focus is in the frame.
    moveFocus('toolbar', 'inspector');
  });

  function ring(kind: 'selected' | 'hovered', key = ''): ReactNode {
    const [box, type] = [layout?.boxes[key], nodeAround(of.tree, pathOfKey(key))?.block.type];
    return (
      box && (
        <Ring aria-hidden data-kind={kind} style={{ ...styleOf(box), '--inset': `${Math.max(0, -box.y)}px` }}>
          {(kind === 'hovered' || !type) && <span>{type ? blockLabel(type, of.root) : labelOf(key)}</span>}
        </Ring>
      )
    );
  }

  return (
    <Cover ref={setCover}>
      {layout && (
        <div style={styleOf(layout.frame)}>
          {hovered !== selected && ring('hovered', hovered)}
          {ring('selected', selected)}
          <BlockDrag of={of} autoScroll={false} onDrop={actions.move}>
            <BlockMarks
              page={document}
              link={clicked?.key === selected ? clicked?.link : undefined}
              {...{ layout, of, actions, notesOf }}
            />
          </BlockDrag>
        </div>
      )}
    </Cover>
  );
}

/** Selects, drags and inserts blocks on the canvas. It lies over the frame, so the site has no code for any of that. */
export function CanvasOverlay(): ReactNode {
  const [page, document] = [usePage(), useCanvasDocument()];
  const isOpen = useView().section === SECTION_ID;
  return isOpen && page && document && <Overlay key={page.address} {...{ page, document }} />;
}
