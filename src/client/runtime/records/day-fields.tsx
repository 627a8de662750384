import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { TextField } from '@/client/ui/text-field';
import { text } from '@/client/ui/tokens';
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

/** Validates the date, since a date input reports half-typed years and a URL can hold anything. */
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

interface Props {
  days: Days;
  onChange: (changed: Days) => void;
}

function DayField({ name, days, onChange }: Props & { name: keyof Days }): ReactNode {
  const t = useAccountWording();
  const input = useRef<HTMLInputElement>(null);
  const day = days[name];
  const isReversed = days.from && days.to && days.to < days.from;
  // The field follows the URL, as after Back, but not while a date is half typed.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = day ?? '';
  }, [day]);
  return (
    <TextField
      ref={input}
      type="date"
      max="2999-12-31"
      label={t(`history.${name}`)}
      error={isReversed && name === 'to' ? t('problem.daysReversed') : undefined}
      defaultValue={day}
      onChange={({ target }) => onChange({ [name]: dayOf(target.value) })}
    />
  );
}

export function DayFields(props: Props): ReactNode {
  return (
    <Fields>
      <DayField name="from" {...props} />
      <DayField name="to" {...props} />
    </Fields>
  );
}
