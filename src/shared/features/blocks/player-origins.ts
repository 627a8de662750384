import type { LocalisedText } from '@/shared/tenant/localised-text';
import { embedOf } from './embed';

/** A video's address in each language that has one. */
export function addressesOf(url: LocalisedText = {}): string[] {
  return (typeof url === 'string' ? [url] : Object.values(url)).filter(Boolean);
}

export function playerOrigins({ url }: { url?: LocalisedText }): string[] {
  return addressesOf(url).flatMap((address) => {
    const embed = embedOf(address);
    return embed ? new URL(embed.playerUrl).origin : [];
  });
}
