import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, font, radius, text } from './tokens';

/** `Figure`s as lines of a statement: the name at the start, and the value at the end. */
export const FigureLines = styled.dl<{ $boxed?: boolean }>`
  padding: ${({ $boxed }) => ($boxed ? '6px 14px' : '0')};
  border-radius: min(${radius.card}, 14px);
  background: ${({ $boxed }) => ($boxed ? color.raised : 'none')};
  > div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    padding-block: ${({ $boxed }) => ($boxed ? 8 : 11)}px;
    + div {
      border-block-start: 1px solid ${color.line};
    }
  }
  dt {
    color: ${color.muted};
    font-size: ${text.small};
  }
  dd {
    flex: none;
    max-inline-size: 65%;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: end;
    overflow-wrap: anywhere;
  }
`;

/** `Figure`s side by side, each on a tile. */
export const FigureTiles = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
  > div {
    flex: 1 1 135px;
    padding: 14px 16px;
    border-radius: min(${radius.card}, 14px);
    background: ${color.raised};
  }
  dt {
    color: ${color.muted};
    font-size: ${text.small};
  }
  dd {
    font: ${font.headingWeight} ${text.heading} / 1.4 ${font.display};
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
`;

export const BigFigure = styled.p`
  font: ${font.heavyWeight} ${text.title} / 1.2 ${font.display};
  font-variant-numeric: lining-nums;
  letter-spacing: -0.02em;
`;

export function Figure({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
