import type { Control } from '@/client/runtime/manifest';
import { RESOURCE_NAMES, RESOURCES } from '@/shared/tenant/resources';
import { englishSource } from '@/shared/wording/english';

export const CONTROLS: readonly Control[] = RESOURCE_NAMES.filter(
  (id) => RESOURCES[id].type !== 'download',
).map((id) => ({
  id: `${id}Link`,
  name: `${englishSource(`contact.${id}`)} link`,
  leftOut: ({ resources }) =>
    resources.some(({ name }) => name === id) ? undefined : `tenant.json has no resources.${id}`,
}));
