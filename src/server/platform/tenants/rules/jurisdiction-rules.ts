import { matchLanguage } from '../../../../shared/wording/languages';
import { quote } from '../findings';
import { BUILT_IN_PROFILES, CUSTOM_PROFILE } from '../jurisdictions';
import { suggest } from '../suggest';
import { offeredLanguages } from '../tenant';
import { profileOf } from '../tenant-source';
import type { Rule } from './rule';

const FILE = 'tenant.json';

export const checkJurisdiction: Rule = (source, findings) => {
  const { [FILE]: identity, 'operations.json': operations, 'jurisdiction.json': own } = source.files;
  if (!identity) return;
  const name = identity.jurisdiction;
  if (own && name !== CUSTOM_PROFILE) {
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

  const profile = profileOf(source);
  if (!profile) return;
  const rule = `Jurisdiction ${profile.id}`;
  if (profile.language && !matchLanguage(profile.language, offeredLanguages(identity, source.wording))) {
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
  const cockfight = operations?.catalogue?.categories?.indexOf('COCKFIGHT') ?? -1;
  if (cockfight >= 0 && profile.forbids?.includes('cockfight')) {
    findings.warn(
      'operations.json',
      ['catalogue', 'categories', cockfight],
      `${rule} forbids cockfight, so it stays hidden. Remove it.`,
    );
  }
};
