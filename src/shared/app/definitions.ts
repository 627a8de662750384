import { assembleDefinitions } from '../definitions/assemble';
import type { FlagId } from '../tenant/flags';
import { FEATURES } from './features';

export const { endpoints: ENDPOINTS, flags: FLAGS } = assembleDefinitions(FEATURES);

export const FLAG_IDS = Object.keys(FLAGS) as FlagId[];
