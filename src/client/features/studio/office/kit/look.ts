import { css } from 'styled-components';
import { color, layer, radius, shadow, TOUCH_TARGET } from '@/client/ui/tokens';

/** The height of a control: compact for a mouse on a wide screen, and otherwise a touch target. */
export const CONTROL = `var(--studio-control, ${TOUCH_TARGET})`;

export const BAR_HEIGHT = `max(52px, ${CONTROL} + 14px)`;

/** The space between a panel's edge and its content. */
export const PANEL_PADDING = '16px';

export const type = { caption: '0.75rem', label: '0.8125rem', body: '0.875rem', title: '1rem' };

/** For a menu or a popover. It also shows above a dialog. */
export const floating = css`
  z-index: ${layer.modal};
  max-inline-size: calc(100vw - 16px);
  max-block-size: var(--radix-popper-available-height);
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  outline: none;
  background: ${color.surface};
  box-shadow: ${shadow.floating};
`;
