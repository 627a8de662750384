import type { ChosenProviders, Origins } from '@/shared/definitions/providers';

/** The Content Security Policy sources that a brand's providers need in the browser. */
export function providerOrigins(providers: ChosenProviders): Record<keyof Origins, string[]> {
  const sources = (use: keyof Origins): string[] =>
    Object.values(providers).flatMap(({ origins }) => origins?.[use] ?? []);
  return {
    script: sources('script'),
    frame: sources('frame'),
    connect: sources('connect'),
    image: sources('image'),
  };
}
