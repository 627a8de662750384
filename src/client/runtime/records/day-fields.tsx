import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TextField } from '../../ui/text-field';
import { text } from '../../ui/tokens';
import { useAccountWording } from '../use-account-wording';

const Fields = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 200px));
  gap: 8px;
  input {
    font-size: ${text.small};
  }
`;

export interface Days {
  from?: string;
  to?: string;
}

/** A date field reports each half-typed year, and an address can hold anything. */
function dayOf(written: string | null): string | undefined {
  const isReal =
    written && /^(19|2\d)\d\d-\d\d-\d\d$/.test(written) && new Date(written).toJSON()?.startsWith(written);
  return isReal ? written : undefined;
}

export function daysOf(params: URLSearchParams): Days {
  return { from: dayOf(params.get('from')), to: dayOf(params.get('to')) };
}

export function pageIn(params: URLSearchParams): number | undefined {
  return Number(/^[1-9]\d{0,5}$/.exec(params.get('page') ?? '')?.[0]) || undefined;
}

export function DayFields({ days, onChange }: { days: Days; onChange: (changed: Days) => void }): ReactNode {
  const t = useAccountWording();
  const isReversed = days.from && days.to && days.to < days.from;
  return (
    <Fields>
      {(['from', 'to'] as const).map((name) => (
        <TextField
          key={name}
          type="date"
          max="2999-12-31"
          label={t(`history.${name}`)}
          error={isReversed && name === 'to' ? t('problem.daysReversed') : undefined}
          defaultValue={days[name]}
          onChange={({ target }) => onChange({ [name]: dayOf(target.value) })}
        />
      ))}
    </Fields>
  );
}
