import { css, styled } from 'styled-components';
import { part } from './part';
import { color, faded, font, radius, text, TOUCH_TARGET } from './tokens';

const TONES = {
  brand: css`
    background: ${color.button};
    color: ${color.onButton};
    &:hover {
      background: ${color.buttonHover};
    }
  `,
  accent: css`
    background: ${color.accent};
    color: ${color.onAccent};
  `,
  quiet: css`
    background: ${color.raised};
    color: ${color.text};
    &:hover {
      background: ${color.brandSoft};
    }
  `,
};

const control = css`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-block-size: ${TOUCH_TARGET};
  border-radius: ${radius.control};
  transition:
    background 0.15s,
    transform 0.15s;
  &:active {
    transform: scale(0.97);
  }
  &:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
`;

export const Button = styled.button.attrs<{ $tone?: keyof typeof TONES }>(({ $tone = 'brand' }): object => ({
  ...part('button'),
  'data-tone': $tone,
}))`
  ${control}
  padding: 6px 22px;
  font-weight: ${font.buttonWeight};
  line-height: 1.2;
  text-transform: ${font.buttonCase};
  text-align: center;
  ${({ $tone = 'brand' }) => TONES[$tone]}
`;

export const IconButton = styled.button`
  ${control}
  min-inline-size: ${TOUCH_TARGET};
  &:hover {
    background: ${faded(color.muted, 18)};
    background: color-mix(in srgb, currentColor 10%, transparent);
  }
`;

export const Chip = styled.button.attrs(part('chip'))`
  ${control}
  padding-inline: 16px;
  font-size: ${text.small};
  font-weight: 600;
  white-space: nowrap;
  ${TONES.quiet}
  &[aria-pressed='true'],
  &[aria-current] {
    background: ${color.brand};
    color: ${color.onBrand};
    &:hover {
      background: ${color.brandHover};
    }
  }
`;

/** An action that reads as a link. */
export const TextButton = styled.button`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-block-size: ${TOUCH_TARGET};
  color: ${color.brandText};
  font-size: ${text.small};
  font-weight: 700;
  &:hover {
    text-decoration: underline;
  }
  &[aria-disabled='true'] {
    color: ${color.muted};
    text-decoration: none;
    cursor: default;
  }
`;

export const Badge = styled.span.attrs(part('badge'))`
  justify-self: start;
  padding: 3px 10px;
  border-radius: ${radius.control};
  font-size: ${text.tiny};
  font-weight: 700;
  ${TONES.accent}
`;
