import { isSupportedCountry } from 'libphonenumber-js/mobile';
import type { Rule } from '@/shared/definitions/config';
import { fieldsDemanded } from './register-rules';

export const checkRegisterRules: Rule = ({ files }, findings) => {
  const file = 'register.json';
  const { custom = [], ...builtIn } = files[file] ?? {};
  const fields = [
    ...Object.entries(builtIn).map(([field, rule]) => ({ field, path: [field], rule })),
    ...custom.map((rule, index) => ({ field: rule.id, path: ['custom', index], rule })),
  ];
  for (const { field, path, rule } of fields) {
    const { minLength = 0, maxLength = Infinity, enabled, required } = rule;
    if (minLength > maxLength) {
      findings.error(
        file,
        [...path, 'minLength'],
        `${field}: minLength ${minLength} is above maxLength ${maxLength}, so nothing would pass.`,
      );
    }
    if (enabled === false && required) {
      findings.warn(
        file,
        [...path, 'required'],
        `${field} is required but not enabled, so it is not asked for.`,
      );
    }
  }
};

export const checkDemandedFields: Rule = (config, findings) => {
  const { files, identity, profile } = config;
  for (const name of new Set(fieldsDemanded(config))) {
    const { enabled, required } = files['register.json']?.[name] ?? {};
    if (enabled !== false && required !== false) continue;
    const isOfProfile = profile && !(identity.live && ['email', 'birthday'].includes(name));
    const who = isOfProfile ? `jurisdiction ${profile.id}` : 'a live brand';
    findings.overrule('register.json', [name], `${name} stays required, because ${who} must ask for it.`);
  }
};

export const checkDefaultCountry: Rule = ({ operations }, findings) => {
  const country = operations.accounts?.defaultCountry;
  if (country && !isSupportedCountry(country))
    findings.error('operations.json', ['accounts', 'defaultCountry'], `${country} has no dialling code.`);
};
