import { RESOURCE_NAMES, RESOURCES } from '@/shared/tenant/resources';
import { CONTROLS } from './controls';
import { contactEntries } from './feature';

export const HOOKED_ENTRIES = contactEntries(
  RESOURCE_NAMES.map((name) => ({ name, url: 'https:', resourceType: RESOURCES[name].type })),
).map((entry) => ({ ...entry, leftOut: CONTROLS.find(({ id }) => id === `${entry.id}Link`)?.leftOut }));
