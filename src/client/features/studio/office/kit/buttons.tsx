import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { oneLine } from '@/client/ui/layout';
import { color, faded, radius } from '@/client/ui/tokens';
import { CONTROL, type } from './look';
import { Tooltip } from './tooltip';

const plain = css`
  &:hover,
  &[aria-expanded='true'] {
    background: ${faded(color.muted, 14)};
  }
`;

const TONES = {
  primary: css`
    background: ${color.button};
    color: ${color.onButton};
    &:hover {
      background: ${color.buttonHover};
    }
  `,
  outline: css`
    box-shadow: inset 0 0 0 1px ${faded(color.muted, 40)};
    ${plain}
  `,
  plain,
  danger: css`
    color: ${color.danger};
    &:hover {
      background: ${faded(color.danger, 8)};
    }
  `,
};

/** The Studio's compact button. Its icon should be 16 pixels. */
export const ToolButton = styled.button.attrs<{ $tone?: keyof typeof TONES }>(({ type = 'button' }) => ({
  type,
}))`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-inline-size: ${CONTROL};
  min-block-size: ${CONTROL};
  padding-inline: 12px;
  border-radius: ${radius.control};
  font-size: ${type.label};
  font-weight: 600;
  white-space: nowrap;
  transition: background 0.12s;
  ${({ $tone = 'outline' }) => TONES[$tone]}
  &[aria-pressed='true'] {
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
  &:disabled,
  &[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
`;

/** A name in the top bar that opens a list of others. It shortens before anything else does. */
export const Crumb = styled(ToolButton).attrs({ $tone: 'plain' })`
  flex: 0 1 auto;
  gap: 4px;
  padding-inline: 8px;
  span {
    ${oneLine}
  }
  svg:last-child {
    color: ${color.muted};
  }
`;

const Square = styled(ToolButton)`
  padding: 0;
`;

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** Shown in place of the label, which it should include. */
  tooltip?: ReactNode;
}

/** A button that is only an icon. Its label is its tooltip. */
export function IconAction({ icon: Icon, label, tooltip = label, ...button }: Props): ReactNode {
  return (
    <Tooltip text={tooltip}>
      <Square $tone="plain" aria-label={label} {...button}>
        <Icon size={16} />
      </Square>
    </Tooltip>
  );
}
