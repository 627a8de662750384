import { Check, TriangleAlert, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color, faded } from '@/client/ui/tokens';
import { upperFirst } from '@/shared/site/describe-place';
import { AA_CONTRAST, toOklch } from '@/shared/theme/colour';
import { type Contrast, contrastsOf, modesOf } from '@/shared/theme/contrast';
import { ProblemNotes } from '../form/problem-notes';
import { type } from '../kit/look';
import { Hint } from '../kit/panel';
import { useTheme } from './use-theme';

const Table = styled.table`
  inline-size: 100%;
  border-collapse: collapse;
  font-size: ${type.caption};
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
  th,
  td {
    padding: 3px 0;
    font-weight: 400;
    text-align: start;
  }
  thead {
    color: ${color.muted};
  }
  td {
    inline-size: 33%;
  }
  td > span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  svg:first-child {
    border-radius: 5px;
    box-shadow: 0 0 0 1px ${faded(color.muted, 30)};
  }
`;

function verdictOf({ ratio, wanted }: Contrast): { Icon: typeof Check; ink: string; label: string } {
  if (ratio < AA_CONTRAST) return { Icon: TriangleAlert, ink: color.danger, label: 'Fails AA' };
  if (wanted) return { Icon: WandSparkles, ink: color.brandText, label: 'Adjusted to pass AA' };
  return { Icon: Check, ink: color.success, label: 'Passes AA' };
}

function Cell({ pair }: { pair: Contrast }): ReactNode {
  const { Icon, ink, label } = verdictOf(pair);
  return (
    <td>
      <span title={label}>
        <svg width={28} height={20} aria-hidden="true">
          <rect width={28} height={20} fill={pair.background} />
          <text x={14} y={14} textAnchor="middle" fontWeight={600} fill={pair.text}>
            Aa
          </text>
        </svg>
        {/* Rounded down, so that 4.46 does not look like a pass. */}
        {(Math.floor(pair.ratio * 10) / 10).toFixed(1)}
        <Icon size={13} color={ink} role="img" aria-label={label} />
      </span>
    </td>
  );
}

/** The contrast of these kinds of text in each mode that a visitor can see, and what was done to reach AA. */
export function ContrastTable({ names }: { names: readonly string[] }): ReactNode {
  const { file, theme } = useTheme();
  const columns = modesOf(theme).map((mode) => ({
    mode,
    pairs: contrastsOf(file, theme, mode).filter(({ name }) => names.includes(name)),
  }));
  const failing = columns.filter(({ pairs }) => pairs.some(({ ratio }) => ratio < AA_CONTRAST));
  const moves = columns
    .filter((column) => !failing.includes(column))
    .flatMap(({ mode, pairs }) =>
      pairs.flatMap(({ name, wanted, text }) => {
        const way = wanted && (toOklch(text).l > toOklch(wanted).l ? 'lightened' : 'darkened');
        return way ? `${name.toLowerCase()} ${way} to ${text} in ${mode} mode` : [];
      }),
    );
  return (
    <Stack $gap={6}>
      <Table aria-label={`Contrast of ${names.join(', ').toLowerCase()}`}>
        <thead>
          <tr>
            <th scope="col">Contrast</th>
            {columns.map(({ mode }) => (
              <th key={mode} scope="col">
                {upperFirst(mode)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns[0]?.pairs.map(({ name }, row) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map(({ mode, pairs }) => pairs[row] && <Cell key={mode} pair={pairs[row]} />)}
            </tr>
          ))}
        </tbody>
      </Table>
      {moves.length > 0 && <Hint>Adjusted to be readable: {moves.join('; ')}.</Hint>}
      {failing.map(({ mode }) => (
        <ProblemNotes
          key={mode}
          error={`In ${mode} mode some text cannot be read. Make the page, cards and fields all light or all dark.`}
        />
      ))}
    </Stack>
  );
}
