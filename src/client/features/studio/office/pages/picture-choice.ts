import { css } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { type } from '../kit/look';

/** A card with a drawing, a name in `b` and a line in `small`. */
export const pictureChoice = css`
  display: grid;
  align-content: start;
  gap: 2px;
  inline-size: 100%;
  padding-block-end: 10px;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  text-align: start;
  cursor: pointer;

  > svg {
    margin-block-end: 6px;
  }

  b,
  small {
    padding-inline: 10px;
    line-height: 1.35;
  }

  b {
    font-size: ${type.label};
    font-weight: 600;
  }

  small {
    color: ${color.muted};
    font-size: ${type.caption};
  }

  &:hover,
  &[aria-checked='true'] {
    border-color: ${color.brandText};
    box-shadow: 0 0 0 1px ${color.brandText};
  }
`;
