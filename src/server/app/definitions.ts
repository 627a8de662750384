import { FEATURES } from '@/shared/app/features';
import { assembleDefinitions } from '@/shared/definitions/assemble';

/** What tenants are compiled with. */
export const DEFINITIONS = assembleDefinitions(FEATURES);
