import type { FlagId } from '../tenant/flags';
import type { Gate } from '../tenant/gate';
import type { When } from '../tenant/schemas/when';

/** The part of a `when` that a browser can check too. */
export function gateOf({ audience, flags }: When = {}): Gate | undefined {
  // A brand may list flags that Marquee does not know, and use them here.
  return audience || flags ? { audience, flags: flags as FlagId[] | undefined } : undefined;
}

/** "pt" includes "pt-BR". */
export function includesLanguage(tag: string, language: string): boolean {
  return tag === '*' || tag === language || language.startsWith(`${tag}-`);
}

export function isInLanguage({ languages }: When = {}, language: string): boolean {
  return languages?.some((tag) => includesLanguage(tag, language)) ?? true;
}
