import { expect, test } from 'vitest';
import { flagsWithRegistration } from './form-flags';

test('while registration is off, the form is listed as it would come back', () => {
  const byMobile = { DIRECTREG3: true, USERNAMEREG3: false, MOBILENUMREG3: true };
  expect(flagsWithRegistration(byMobile)).toEqual(byMobile);
  expect(flagsWithRegistration({ ...byMobile, DIRECTREG3: false })).toEqual(byMobile);
  expect(flagsWithRegistration({})).toEqual({ DIRECTREG3: true, USERNAMEREG3: true });
});
