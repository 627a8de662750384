import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { laidOutLast, Container } from './layout';
import { part } from './part';
import { color, space, text, TOUCH_TARGET } from './tokens';

const Box = styled(Container)`
  display: flow-root;
  ${laidOutLast}
`;

/** The theme's "sectionStyle" sets these variables. */
export const sectionHead = css`
  padding-block-start: var(--section-head-above, 0);
  padding-inline: var(--section-head-inset, 0);
  border-block-start: var(--section-head-rule, 0);
  border-inline-start: var(--section-head-mark, 0);
  background: var(--section-head-fill, none);
`;

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  min-block-size: ${TOUCH_TARGET};
  margin-block: ${space.section} var(--section-head-gap, 12px);
  ${sectionHead}
  > svg {
    display: var(--section-head-icon, block);
    color: ${color.brandText};
  }
  h2 {
    flex: 1 1 5em;
    padding-block: max(0px, ${TOUCH_TARGET} / 2 - 0.6em);
    max-inline-size: 100%;
    font-size: var(--section-head-size, ${text.heading});
    letter-spacing: var(--section-head-spacing, -0.01em);
  }
  > svg + h2 {
    max-inline-size: calc(100% - 34px);
  }
`;

/** They go under the title together, rather than squeeze it until a word breaks. */
const Actions = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  margin-inline-start: auto;
  &:empty {
    display: none;
  }
`;

interface Props {
  title: string;
  icon?: LucideIcon;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, icon: Icon, actions, children }: Props): ReactNode {
  return (
    <Box as="section" {...part('section')}>
      <Head>
        {Icon && <Icon size={24} />}
        <h2 {...part('section-title')}>{title}</h2>
        <Actions>{actions}</Actions>
      </Head>
      {children}
    </Box>
  );
}
