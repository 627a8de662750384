import { siteSchemasOf } from '@/server/tenants/published/read-site-files';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { schemaOf, type SiteFiles } from '@/shared/site/site-files';
import { type JsonPath, quote } from '@/shared/tenant/findings';
import { isPlainObject, type SchemaNode, valuesIn } from '@/shared/tenant/schemas/schema-node';
import type { Studio } from './studio';

interface BlockText {
  path: JsonPath;
  text: string;
  /** The same for the same words in the same field of the same kind of block. */
  key: string;
}

function blockTextsIn(root: SchemaNode, file: unknown): BlockText[] {
  const values = valuesIn(root, file);
  const blocks = values.filter(({ schema }) => schema.properties?.type?.const !== undefined);
  return values.flatMap(({ path, schema, value }) => {
    if (!schema['x-localised'] || !['text', 'html'].includes(schema['x-kind'] ?? '')) return [];
    const block = blocks.findLast((each) => each.path.every((step, depth) => step === path[depth]));
    if (!block) return [];
    const field = path.slice(block.path.length).filter((step) => typeof step === 'string');
    return [...new Set(isPlainObject(value) ? Object.values(value) : [value])]
      .filter((text) => typeof text === 'string')
      .map((text) => ({
        path,
        text,
        key: [block.schema.properties?.type?.const, ...field, text].join('\n'),
      }));
  });
}

/** A warning for each text that came with a new block and is still there. One that the file has live was kept on purpose. */
export function sampleTextWarnings(
  { definitions }: Studio,
  live: SiteFiles,
  files: SiteFiles,
): Omit<SiteProblem, 'brands'>[] {
  const schemas = siteSchemasOf(definitions);
  const keysIn = (root: SchemaNode, file: unknown): Set<string> =>
    new Set(blockTextsIn(root, file).map(({ key }) => key));
  const blocks = Object.entries(definitions.blocks).map(([type, { sample }]) => ({ type, ...sample }));
  const samples = keysIn(schemas.page, { blocks });
  return Object.entries(files).flatMap(([file, value]) => {
    const root = value !== live[file] && schemaOf(schemas, file);
    if (!root) return [];
    const kept = keysIn(root, live[file]);
    return blockTextsIn(root, value)
      .filter(({ key }) => samples.has(key) && !kept.has(key))
      .map(({ path, text }) => ({
        severity: 'warning' as const,
        file,
        path: [...path],
        message: `${quote(text.replace(/<[^>]*>/g, ''))} is sample text. Change it, unless players should see it.`,
        isNew: true,
      }));
  });
}
