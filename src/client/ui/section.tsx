import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { laidOutLast, Container } from './layout';
import { color, space, text, TOUCH_TARGET } from './tokens';

const Box = styled(Container)`
  display: flow-root;
  ${laidOutLast}
`;

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  min-block-size: ${TOUCH_TARGET};
  margin-block: ${space.section} 12px;
  > svg {
    color: ${color.brandText};
  }
  h2 {
    flex: 1;
    min-inline-size: 0;
    font-size: ${text.heading};
    letter-spacing: -0.01em;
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
    <Box as="section">
      <Head>
        {Icon && <Icon size={24} />}
        <h2>{title}</h2>
        {actions}
      </Head>
      {children}
    </Box>
  );
}
