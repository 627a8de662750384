import { type JsonPath, nameOf } from '@/shared/tenant/findings';
import { type SchemaNode, valuesIn } from '@/shared/tenant/schemas/schema-node';
import { labelOf, optionLabel } from './labels';
import { schemaOf, type SiteFiles, type SiteSchemas } from './site-files';
import { slotOf } from './slot';

/** Messages whose advice is about writing a file, with what to do in a form. The first that matches is used. */
const REWRITES: [RegExp, string][] = [
  [/^(missing\. Add it|it is empty\.).*/s, 'Fill this in.'],
  [/^unknown key\..*/s, 'Marquee does not know this setting. Remove it.'],
  [/^expected a whole number.*/s, 'Write a whole number.'],
  [/^expected .*, but found .*/s, 'This value is of the wrong kind. Enter it again.'],
  [/^.* is not one of the choices\..*/s, 'Choose one of the options.'],
  [/^"?.*"? is not accepted\. (.*)/s, '$1'],
  [/^(".*") is not a file in assets\/\..*/s, '$1 is not in the library. Choose another file.'],
  [/^.* is not an opaque CSS colour.*/s, 'That is not a solid colour. Pick one, or write it like #e11d48.'],
  [/^.* is not a date\..*/s, 'Choose a date.'],
  [/^endsAt .* is not after startsAt .*/s, 'It ends before it starts, so it would never show.'],
  [
    /^the picture has no "alt".*/s,
    'Describe the picture for people who cannot see it, or mark it as decoration.',
  ],
  [/^the picture (".*") has no alt\..*/s, 'Describe the picture $1 for people who cannot see it.'],
  [/^this markup is not allowed.*/s, 'Some formatting is not allowed on the site, and is left out there.'],
  [/^give it a "video" in assets.*/s, 'Choose a video file, or give the address of one on YouTube or Vimeo.'],
  [/ Put any other video in assets.*/s, ' Upload any other video as a file.'],
  [/^it has (\d+ cells?), and "headers" has (\d+)\..*/s, 'A row has $1, and the table has $2 columns.'],
  [/^operations\.json hides /, "The brand's settings hide "],
  [/ Give games their tags in catalogue\.csv\./, ''],
  [/^The id (".*") is used twice/, 'The name $1 is used twice'],
];

/** The keys that a message may quote: those of the objects on the way to the value, the nearest last. */
function keysAround(root: SchemaNode, whole: unknown, path: JsonPath): Map<string, SchemaNode> {
  const around = valuesIn(root, whole).filter((each) =>
    each.path.every((step, depth) => step === path[depth]),
  );
  const own = around.at(-1)?.schema.items;
  return new Map(
    [...around.map(({ schema }) => schema), slotOf(root, own ?? {}).schema].flatMap(({ properties = {} }) =>
      Object.entries(properties).map(([key, schema]) => [key, slotOf(root, schema).schema] as const),
    ),
  );
}

/** A problem that `check` found, for someone who sees fields and never a file. It does not say where the problem is. */
export function problemText(
  { file, path, message }: { file: string; path: JsonPath; message: string },
  schemas: SiteSchemas,
  files: SiteFiles,
): string {
  const place = `${nameOf(path)}: `;
  const bare = message.startsWith(place)
    ? message.slice(place.length)
    : message.replace(/^[a-z[][\w.[\]-]*: /, '');
  const rewrite = REWRITES.find(([pattern]) => pattern.test(bare));
  const keys = keysAround(schemaOf(schemas, file) ?? {}, files[file], path);
  const named = (quoted: string, name: string, at: number): string => {
    // A message that starts with a quotation is quoting what was typed.
    if (at === 0) return quoted;
    if (keys.has(name)) return `“${labelOf(name, keys.get(name))}”`;
    const owner = [...keys.values()].find((each) => each.enum?.includes(name) ?? each['x-labels']?.[name]);
    return owner ? `“${optionLabel(name, owner)}”` : quoted;
  };
  const text = (rewrite ? bare.replace(...rewrite) : bare)
    .replace(/ ?docs\/[\w-]+\.md [^.]*\./g, '')
    .replace(/"(\w+)"/g, named)
    .replace(/\ban? “/g, '“')
    .replace(/\bassets\/(?!\w)/g, 'the library')
    .replace(/\s\[(\d+)\]/g, (_whole, index: string) => ` number ${Number(index) + 1}`);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
