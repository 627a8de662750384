import { schemaOf, type SiteFiles, type SiteSchemas } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { localise, type LocalisedText, OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { hasArtwork, valuesIn } from '@/shared/tenant/schemas/schema-node';
import { textsOf } from '../form/localised-value';
import { valueIn, withValueIn } from '../state/site-values';
import type { NamingText } from './asset-uses';

/** A focal point belongs to a use of a picture, and stands beside its name there. */
export interface FocusPlace {
  file: string;
  path: JsonPath;
  /** Set where other languages have other pictures. */
  language?: string;
}

export function focusPlaces(
  schemas: SiteSchemas,
  files: SiteFiles,
  uses: readonly NamingText[],
): FocusPlace[] {
  return uses.flatMap(({ file, path, language }) => {
    const own = language ? path.slice(0, -1) : path;
    const holder = valueIn(files[file], own.slice(0, -1));
    const takesFocus =
      own.at(-1) === 'image' &&
      valuesIn(schemaOf(schemas, file) ?? {}, files[file]).some(
        ({ value, schema }) => value === holder && hasArtwork(schema),
      );
    return takesFocus ? { file, path: [...own.slice(0, -1), 'focus'], language } : [];
  });
}

export function focusAt(
  files: SiteFiles,
  { file, path, language = OTHER_LANGUAGES }: FocusPlace,
): string | undefined {
  const focus = valueIn(files[file], path) as LocalisedText | undefined;
  return focus && localise(focus, language, language);
}

const CENTRE = '50% 50%';

/** The files with this point in each place. The pictures of other languages keep theirs. */
export function withFocus(
  files: SiteFiles,
  places: readonly FocusPlace[],
  focus: string | undefined,
): SiteFiles {
  const edited: Record<string, unknown> = {};
  for (const { file, path, language } of places) {
    const content = edited[file] ?? files[file];
    const others = textsOf(valueIn(content, path) ?? CENTRE);
    const images = Object.keys(textsOf(valueIn(content, [...path.slice(0, -1), 'image'])));
    const kept = Object.fromEntries(images.map((tag) => [tag, localise(others, tag, tag)]));
    edited[file] = withValueIn(
      content,
      path,
      language ? { ...others, ...kept, [language]: focus ?? CENTRE } : focus,
    );
  }
  return edited;
}
