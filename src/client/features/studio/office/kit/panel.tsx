import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { oneLine, Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { IconAction } from './buttons';
import { BAR_HEIGHT, PANEL_PADDING, type } from './look';

const Heading = styled.div`
  position: sticky;
  inset-block-start: 0;
  z-index: 2;
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  min-block-size: ${BAR_HEIGHT};
  padding-inline: ${PANEL_PADDING} 10px;
  border-block-end: 1px solid ${color.line};
  background: ${color.surface};
  > button:first-child {
    margin-inline-start: -8px;
  }
  h2 {
    ${oneLine}
    flex: 1;
    font-size: ${type.title};
    line-height: 1.5;
  }
`;

interface HeadingProps {
  title: ReactNode;
  /** A way back, such as "All pages". */
  back?: { label: string; onClick: () => void };
  /** Actions at the far end. */
  children?: ReactNode;
}

/** The first thing in a panel or an inspector. It stays in view. */
export function PanelHeading({ title, back, children }: HeadingProps): ReactNode {
  return (
    <Heading>
      {back && <IconAction icon={ArrowLeft} {...back} />}
      <h2>{title}</h2>
      {children}
    </Heading>
  );
}

/** What follows the heading. A panel has no padding of its own. */
export const PanelBody = styled(Stack)`
  align-content: start;
  padding: ${PANEL_PADDING};
`;

export const Hint = styled.p`
  color: ${color.muted};
  font-size: ${type.caption};
  line-height: 1.45;
`;

const GroupTitle = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  h3 {
    font-size: ${type.label};
  }
`;

interface GroupProps {
  title: string;
  hint?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A titled part of a panel's body. */
export function PanelGroup({ title, hint, action, children }: GroupProps): ReactNode {
  const id = useId();
  return (
    <Stack role="group" aria-labelledby={id} $gap={8}>
      <GroupTitle>
        <h3 id={id}>{title}</h3>
        {action}
      </GroupTitle>
      {hint && <Hint>{hint}</Hint>}
      {children}
    </Stack>
  );
}
