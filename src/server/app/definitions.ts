import { FEATURES } from '@/shared/app/features';
import routes from '@/shared/app/routes.generated.json' with { type: 'json' };
import { assembleDefinitions } from '@/shared/definitions/assemble';
import type { RouteFacts } from '@/shared/page-contract';
import { PROVIDERS } from './providers';

/** What tenants are compiled with. */
export const DEFINITIONS = assembleDefinitions(FEATURES, PROVIDERS, routes as RouteFacts[]);
