import type { FileValue } from '@/shared/definitions/file-values';
import { type Findings, nameOf } from '@/shared/tenant/findings';
import type { WithArtwork } from '@/shared/tenant/schemas/content-parts';
import { hasArtwork } from '@/shared/tenant/schemas/schema-node';

export function checkAltTexts(values: readonly FileValue[], findings: Findings): void {
  for (const { file, path, schema, value } of values) {
    if (!hasArtwork(schema)) continue;
    const { image, phoneImage, alt } = value as WithArtwork;
    if ((image ?? phoneImage) === undefined || alt !== undefined) continue;
    const place = [...path, image ? 'image' : 'phoneImage'];
    findings.warn(
      file,
      place,
      `${nameOf(place)}: the picture has no "alt". Say what it shows, with any words in it, or write "alt": "" if it is decoration.`,
    );
  }
}
