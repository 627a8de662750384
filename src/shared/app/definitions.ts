import { assembleEndpointsAndFlags } from '../definitions/assemble';
import type { FlagId } from '../tenant/flags';
import { FEATURES } from './features';

export const { endpoints: ENDPOINTS, flags: FLAGS } = assembleEndpointsAndFlags(FEATURES);

export const FLAG_IDS = Object.keys(FLAGS) as FlagId[];
