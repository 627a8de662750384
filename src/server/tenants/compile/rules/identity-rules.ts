import type { Rule } from '@/shared/definitions/config';
import { suggest } from '@/shared/suggest';
import { bareDomain } from '@/shared/tenant/domain';
import { unusedWordingFiles, wordingFileFor } from '@/shared/wording/brand-wording';
import { PLATFORM_LANGUAGES } from '@/shared/wording/catalogue';
import { matchLanguage } from '@/shared/wording/languages';
import { withdrawalOf } from '../currency';

const FILE = 'tenant.json';

/** Not an error: a brand with postings cannot change its currency, and must stay open to pay its members. */
export const checkCurrency: Rule = ({ identity }, findings) => {
  const withdrawal = identity.currency && withdrawalOf(identity.currency);
  if (withdrawal) findings.warn(FILE, ['currency'], `currency: ${identity.currency} ${withdrawal}`);
};

export const checkDomainRoutes: Rule = ({ identity: { domains, domainRoute } }, findings) => {
  if (!domains) return;
  const routed = new Set<string>();
  domainRoute?.forEach(({ domain }, index) => {
    const [place, bare] = [['domainRoute', index, 'domain'], bareDomain(domain)];
    if (!domains.map(bareDomain).includes(bare)) {
      findings.error(FILE, place, `domainRoute: ${domain} is not in "domains".${suggest(domain, domains)}`);
    }
    if (routed.has(bare)) findings.error(FILE, place, `domainRoute: ${domain} is routed twice. Keep one.`);
    routed.add(bare);
  });
};

export const checkLanguages: Rule = (config, findings) => {
  const { identity } = config;
  if (!identity.languages) return;
  identity.languages.forEach((tag, index) => {
    if (tag === '*' || matchLanguage(tag, PLATFORM_LANGUAGES) || wordingFileFor(tag, config)) return;
    findings.warn(
      FILE,
      ['languages', index],
      `There is no wording in ${tag}, so it shows English. Add locales/${tag}.json.`,
    );
  });

  for (const tag of unusedWordingFiles(config).filter((tag) => tag !== 'en')) {
    findings.warn(
      FILE,
      ['languages'],
      `locales/ has wording in ${tag}, which is not offered. Add it to "languages".`,
    );
  }
};
