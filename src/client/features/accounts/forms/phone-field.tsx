import { useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { callQuery, useSite } from '@/client/runtime/use-api';
import { color } from '@/client/ui/tokens';
import { diallingCodeOf } from '@/shared/features/accounts/registration/phone';

/** Shows the short code, over the system's own picker with the full names. */
const Country = styled.span`
  position: relative;
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 4px;
  padding-inline-end: 8px;
  border-inline-end: 1px solid ${color.line};
  color: ${color.text};
  font-weight: 600;
  /* A number reads from the left in every script, its country's code first. */
  [dir='rtl'] & {
    order: 1;
    direction: ltr;
  }
  [dir='rtl'] && + input[dir] {
    text-align: start;
  }
  &:focus-within {
    outline: 2px solid ${color.brandText};
  }
  select {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    background: ${color.surface};
    opacity: 0;
    cursor: pointer;
  }
`;

export function PhoneField({ required }: { required?: boolean }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { phoneCountry } = useSite();
  const { values, change } = useCurrentForm();
  const { data: countries = [] } = useQuery(callQuery(api, 'countries', {}));
  const [picked, setPicked] = useState(phoneCountry);
  const code = values.countryDialingCode ?? diallingCodeOf(phoneCountry);
  // Several countries can share a code, and the form holds only the code.
  const sharing = countries.filter(({ countryDialingCode }) => countryDialingCode === code);
  const chosen = sharing.find(({ countryCode }) => countryCode === picked) ?? sharing[0];
  const pick = (country: string): void => {
    setPicked(country);
    change('countryDialingCode', diallingCodeOf(country));
    change('mobileNum', values.mobileNum ?? '');
  };
  const picker = useRef<HTMLSelectElement>(null);
  // A country may have been picked before scripts arrived.
  const takeOver = useEffectEvent(() => {
    const country = picker.current?.value;
    if (country && country !== chosen?.countryCode) pick(country);
  });
  useLayoutEffect(() => takeOver(), []);
  return (
    <Field
      name="mobileNum"
      required={required}
      before={
        <Country>
          <bdi dir="ltr" aria-hidden>
            +{code}
          </bdi>
          <ChevronDown size={16} />
          <select
            ref={picker}
            aria-label={t('field.countryDialingCode')}
            value={chosen?.countryCode}
            onChange={({ target }) => pick(target.value)}
          >
            {countries.map(({ countryCode, countryDialingCode, name }) => (
              <option key={countryCode} value={countryCode}>
                {`${name} \u2066+${countryDialingCode}\u2069`}
              </option>
            ))}
          </select>
        </Country>
      }
    />
  );
}
