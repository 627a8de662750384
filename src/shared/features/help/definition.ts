import type { Rule } from '@/shared/definitions/config';
import { checkUniqueIds } from '@/shared/tenant/content-rules';
import { helpEndpoints } from './endpoints';
import { HelpFile } from './schemas';

export const endpoints = helpEndpoints;

export const files = { 'content/help.json': HelpFile };

const checkArticleIds: Rule = ({ files }, findings) =>
  checkUniqueIds(findings, 'content/help.json', files['content/help.json']);

export const rules = [checkArticleIds];
