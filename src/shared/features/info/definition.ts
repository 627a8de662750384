import type { FlagDeclarations } from '@/shared/tenant/flags';
import { infoEndpoints } from './endpoints';
import { PagesFile } from './schemas';

export const endpoints = infoEndpoints;

export const flags = {
  INFOPAGES3: { parent: 'COMM3', default: true, meaning: 'The sponsor and description pages' },
} satisfies FlagDeclarations;

export const files = { 'content/pages.json': PagesFile };
