import type { Rule } from '@/shared/definitions/config';
import { vipLevelReference } from '@/shared/features/promotions/rules';
import { checkAmounts, checkReferences, checkUniqueIds } from '@/shared/tenant/content-rules';
import { PointsFile } from './schemas';

const FILE = 'content/points.json';

export const checkPoints: Rule = (config, findings) => {
  const items = config.files[FILE]?.items;
  checkAmounts(config, findings, FILE, PointsFile, ['minDeposit']);
  checkUniqueIds(findings, FILE, items, ['items']);
  checkReferences(findings, vipLevelReference(config), FILE, items, ['items']);
  items?.forEach(({ title, amount }, index) => {
    if (!title && !amount) findings.error(FILE, ['items', index], 'An item needs a "title" or an "amount".');
  });
};
