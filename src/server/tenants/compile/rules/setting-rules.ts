import { listsCountries } from '@/server/tenants/access';
import type { Rule } from '@/shared/definitions/config';

export const checkRegions: Rule = ({ operations: { regions } }, findings) => {
  if (listsCountries(regions) && !regions?.countryHeader && !regions?.mmdbFile) {
    const advice = 'Add "countryHeader" or "mmdbFile".';
    findings.error(
      'operations.json',
      ['regions'],
      `regions: countries are listed, but nothing tells a visitor's country. ${advice}`,
    );
  }
};
