import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
  type PhoneNumber,
} from 'libphonenumber-js/mobile';
import { toAsciiDigits } from '@/shared/digits';
import { cleanText } from '@/shared/forms/typed-text';

export function diallingCodeOf(country: string): string {
  return getCountryCallingCode(country as CountryCode);
}

/**
 * Reads a mobile number by its own country's rules: that of its "+" prefix, else of the dialling code, else the brand's.
 * Its `number` is E.164. Landlines and premium-rate numbers are not in this metadata, so no code is sent to one.
 */
export function readPhone(
  text: string,
  diallingCode: string | undefined,
  homeCountry: string,
): PhoneNumber | undefined {
  const callingCode = toAsciiDigits(diallingCode ?? '').replace(/^\s*(\+|00)?|\s+$/g, '');
  const defaultCountry = [homeCountry as CountryCode, ...getCountries()].find(
    (country) => !callingCode || getCountryCallingCode(country) === callingCode,
  );
  const written = toAsciiDigits(cleanText(text))
    .replace('＋', '+')
    .replace(/^\((\+\d+)\)/, '$1');
  const phone = parsePhoneNumberFromString(written, { defaultCountry, extract: false });
  return phone?.isValid() && !phone.ext ? phone : undefined;
}

/** The number without its dialling code, with and without the national prefix (0). A brand's rule may match either. */
export function nationalSpellings(phone: PhoneNumber): string[] {
  return [phone.nationalNumber, phone.formatNational().replace(/\D/g, '')];
}
