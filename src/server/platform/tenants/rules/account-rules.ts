import { isSupportedCountry } from 'libphonenumber-js/mobile';
import { fieldsDemanded } from '../register-rules';
import { profileOf } from '../tenant-source';
import type { Rule } from './rule';

export const checkAccounts: Rule = (source, findings) => {
  const { 'register.json': register, 'operations.json': operations } = source.files;
  const profile = profileOf(source);

  for (const name of new Set(fieldsDemanded(source))) {
    if (register?.[name]?.enabled !== false && register?.[name]?.required !== false) continue;
    const isOfProfile =
      profile && !(source.files['tenant.json']?.live && ['email', 'birthday'].includes(name));
    const who = isOfProfile ? `jurisdiction ${profile.id}` : 'a live brand';
    findings.warn('register.json', [name], `${name} stays required, because ${who} must ask for it.`);
  }

  const country = operations?.accounts?.defaultCountry;
  if (country && !isSupportedCountry(country))
    findings.error('operations.json', ['accounts', 'defaultCountry'], `${country} has no dialling code.`);
};
