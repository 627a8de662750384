import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import type { MenuEntry } from '@/client/runtime/manifest';
import { PreviewLink } from '@/client/runtime/preview-link';
import { color, from, shadow, space } from '@/client/ui/tokens';

const drop = keyframes`from { transform: translateY(-6px); }`;

/** Positioned against the header, so the scrolling list that it stands in does not clip it. */
const Panel = styled.ul`
  display: none;
  ${from.desktop} {
    position: absolute;
    inset-block-start: 100%;
    inset-inline: 0;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 10px;
    padding: 24px ${space.gutter};
    border-block: 1px solid ${color.line};
    background: ${color.canvas};
    box-shadow: ${shadow.floating};
    animation: ${drop} 0.15s ease-out;
  }
`;

export function HoverMenu({ previews }: Required<Pick<MenuEntry, 'previews'>>): ReactNode {
  return (
    <Panel>
      {previews.map((preview) => (
        <li key={preview.link}>
          <PreviewLink preview={preview} />
        </li>
      ))}
    </Panel>
  );
}
