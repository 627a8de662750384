import type { Rule } from '@/shared/definitions/config';
import { suggest } from '@/shared/suggest';
import { quote } from '@/shared/tenant/findings';
import { CUSTOM_PROFILE } from '@/shared/tenant/schemas/jurisdiction';
import { matchLanguage } from '@/shared/wording/languages';
import { BUILT_IN_PROFILES } from '../jurisdictions';

const FILE = 'tenant.json';

export const checkJurisdiction: Rule = ({ files, identity, languages, profile }, findings) => {
  const name = identity.jurisdiction;
  if (files['jurisdiction.json'] && name !== CUSTOM_PROFILE) {
    findings.error(
      'jurisdiction.json',
      1,
      'These rules are not in force. Set "jurisdiction": "custom" in tenant.json, or delete the file.',
    );
  }
  if (name && name !== CUSTOM_PROFILE && !BUILT_IN_PROFILES.has(name)) {
    const choices = [...BUILT_IN_PROFILES.keys(), 'custom'];
    const advice = name === 'UK' ? suggest('GB', choices) : ` Use one of: ${choices.join(', ')}.`;
    findings.error(FILE, ['jurisdiction'], `jurisdiction: there is no profile ${quote(name)}.${advice}`);
  }

  if (!profile) return;
  const rule = `Jurisdiction ${profile.id}`;
  if (profile.language && identity.languages && !matchLanguage(profile.language, languages)) {
    const language = new Intl.DisplayNames('en', { type: 'language' }).of(profile.language);
    findings.error(FILE, ['languages'], `${rule} requires ${language}. Add it to "languages".`);
  }
  if ((identity.minimumAge ?? Infinity) < (profile.minimumAge ?? 0)) {
    findings.warn(
      FILE,
      ['minimumAge'],
      `${rule} requires a minimum age of ${profile.minimumAge}, so that applies.`,
    );
  }
};
