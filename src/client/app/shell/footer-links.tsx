import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { sectionsOf } from '@/client/runtime/arrange-menu';
import { useSiteMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { EntryIcon, hasOwnIcon } from './entry-icon';
import { Column, Links, Wide } from './footer-blocks';

/** A longer list is set in two columns. */
const ONE_COLUMN = 8;

/** As high as a heading, so that the links of all columns line up. */
const NoHeading = styled.div`
  block-size: calc(1.2rem + 8px);
`;

/** The footer's menu, a column for each group. `only` picks one of the built-in groups. */
export function FooterLinks({ only }: { only?: string }): ReactNode {
  const sections = sectionsOf(useSiteMenu('footer').nodes).filter(({ id }) => !only || id === only);
  return sections.map(({ id, text, items }, section) => {
    const isWide = only ? id === 'products' : items.length > ONE_COLUMN;
    const Box = isWide ? Wide : Column;
    return (
      <Box key={section}>
        {text ? <h2>{text}</h2> : sections.length > 1 && <NoHeading />}
        <Links $columns={isWide ? 2 : 1}>
          {items.map((item, index) => (
            <li key={index}>
              <TargetLink to={item.target} current={item.current}>
                {hasOwnIcon(item) && <EntryIcon entry={item} size={16} />}
                {item.text}
              </TargetLink>
            </li>
          ))}
        </Links>
      </Box>
    );
  });
}
