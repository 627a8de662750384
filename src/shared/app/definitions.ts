import { assembleDefinitions } from '../definitions/assemble';
import type { FlagId } from '../tenant/flags';
import { FEATURES } from './features';

export const DEFINITIONS = assembleDefinitions(FEATURES);

export const ENDPOINTS = DEFINITIONS.endpoints;

export const FLAGS = DEFINITIONS.flags;

export const FLAG_IDS = Object.keys(FLAGS) as FlagId[];
