import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, font } from './tokens';

const Row = styled.span<{ $size: number }>`
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.22em;
  font: 800 ${({ $size }) => $size / 2}px / 1 ${font.display};
  font-variant-numeric: lining-nums;
  span {
    display: grid;
    place-items: center;
    min-inline-size: 2em;
    block-size: 2em;
    border-radius: 1em;
    background: ${color.brand};
    box-shadow:
      inset 0 0.12em 0.2em ${faded(color.onDeep, 45)},
      inset 0 -0.2em 0.3em ${faded(color.deep, 35)};
    color: ${color.onBrand};
  }
`;

/** A draw's numbers, in the order that they were drawn whatever the script. */
export function Balls({
  numbers,
  size = 28,
}: {
  numbers: readonly (string | number)[];
  size?: number;
}): ReactNode {
  return (
    <Row dir="ltr" $size={size}>
      {numbers.map((number, index) => (
        <span key={index}>{number} </span>
      ))}
    </Row>
  );
}
