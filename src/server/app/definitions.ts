import { FEATURES } from '@/shared/app/features';
import { assembleDefinitions } from '@/shared/definitions/assemble';
import { PROVIDERS } from './providers';

/** What tenants are compiled with. */
export const DEFINITIONS = assembleDefinitions(FEATURES, PROVIDERS);
