import { ChevronsLeft, ChevronsRight, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { groupOf, linksIn } from '@/client/runtime/arrange-menu';
import { useSiteMenu } from '@/client/runtime/menus';
import { IconButton } from '@/client/ui/button';
import { panel, visuallyHidden } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import { color, from, layer, radius, screenHeight, shadow, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { BarEntry } from './bar-entry';
import { useHoverMenu } from './use-hover-menu';

const Dock = styled.aside`
  ${panel}
  position: fixed;
  inset-block-end: 24px;
  inset-inline-end: 14px;
  z-index: ${layer.sideBar};
  display: none;
  padding: 4px;
  border-radius: calc(${radius.control} + 4px);
  color: ${color.muted};
  box-shadow: ${shadow.card};
  ${from.desktop} {
    display: grid;
  }
  /* On a low screen the entries close up, so that none is under the header. */
  > ul:not([hidden]) {
    display: flex;
    flex-direction: column;
    max-block-size: calc(${screenHeight(100)} - 230px);
  }
  > ul > li {
    display: grid;
    flex: 0 1 ${TOUCH_TARGET};
    min-block-size: 24px;
    color: ${color.brandText};
  }
`;

const Shortcut = styled(BarEntry)`
  display: flex;
  align-items: center;
  justify-content: center;
  block-size: 100%;
  border-radius: ${radius.control};
  &:hover {
    background: ${color.raised};
  }
  &[aria-current] {
    background: ${color.brandSoft};
  }
  > span {
    ${visuallyHidden}
  }
`;

const Flyout = styled.div`
  ${panel}
  position: absolute;
  inset-block-start: 50%;
  inset-inline-end: calc(100% + 10px);
  display: flex;
  gap: 12px;
  padding: 10px 14px;
  color: ${color.text};
  font-size: ${text.small};
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
  transform: translateY(-50%);
  box-shadow: ${shadow.floating};
`;

/** No more fit on a laptop's screen. The others go into a last group. */
const ROOM = 13;

/** Shortcuts at the edge of a desktop screen. On a phone the menu sheet has them. */
export function SideBar(): ReactNode {
  const t = useWording();
  const { nodes } = useSiteMenu('side');
  const more = groupOf({ text: t('nav.menu'), icon: Ellipsis }, linksIn(nodes.slice(ROOM)));
  const items = [...nodes.slice(0, ROOM), ...more];
  const [expanded, setExpanded] = useState(true);
  const { openIndex, itemProps } = useHoverMenu();
  if (items.length === 0) return null;
  const Arrow = expanded ? ChevronsRight : ChevronsLeft;
  return (
    <Dock aria-label={t('nav.shortcuts')}>
      <ul hidden={!expanded}>
        {items.map((item, index) => (
          <li key={index} {...(!item.items && { ...itemProps(index), style: { position: 'relative' } })}>
            <Shortcut node={item} place="beside" iconSize={21} />
            {index === openIndex && (
              <Flyout>
                {item.previews?.map(({ image, text: caption }) => (
                  <figure key={image}>
                    <QrCode src={image} subject={caption} size={100} />
                    <figcaption>{caption}</figcaption>
                  </figure>
                )) ?? item.text}
              </Flyout>
            )}
          </li>
        ))}
      </ul>
      <IconButton
        aria-expanded={expanded}
        aria-label={t('nav.shortcuts')}
        onClick={() => setExpanded(!expanded)}
      >
        <Arrow size={18} className="mirrored" />
      </IconButton>
    </Dock>
  );
}
