import type { Output } from './endpoints';

/** A brand's public configuration, which every page is rendered from. */
export type SiteInfo = Output<'status'>['info'];
