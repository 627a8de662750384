import { parse } from 'jsonc-parser';
import { suggest } from '@/shared/suggest';
import { Findings, type Problem, quote } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { isFamily, type Layer } from './layer';
import { decodeText } from './reading/decode-text';
import { isBlank } from './reading/normalise';
import { readJsonFile } from './reading/read-json-file';
import { Unreadable } from './reading/unreadable';

const FILE = 'tenant.json';

/** Where families are looked up: a directory, or a stored revision. */
export interface FamilySource {
  find: (name: string) => Layer | Unreadable | undefined;
  /** For a hint, so it is asked only when a family is missing. */
  names: () => string[];
}

/** A folder and the families above it. */
export interface Lineage {
  /** The furthest family first, and the folder itself last. */
  layers: Layer[];
  /** The name of each family that was looked for, found or not. */
  families: string[];
  /** Why the chain of families is broken, if it is. */
  problem?: Problem;
}

/** A half-saved file still names its family, so that its error does not come with one for all that it inherits. */
function extendsOf({ name, files }: Layer): { value: unknown; line: number } {
  const [content, findings] = [files.get(FILE), new Findings(name)];
  let file = content && readJsonFile(FILE, content, findings);
  try {
    if (file === undefined && Buffer.isBuffer(content)) file = parse(decodeText(content));
  } catch {
    // Compiling reports why the file cannot be read.
  }
  const value = isPlainObject(file) ? file.extends : undefined;
  return { value, line: value === undefined ? 1 : findings.lineOf(FILE, ['extends']) };
}

function isFamilyName(name: unknown): name is string {
  return typeof name === 'string' && isFamily(name) && !/[/\\\0]/.test(name);
}

function notFound(written: unknown, source: FamilySource): string {
  if (typeof written !== 'string')
    return `expected one family's name in quotes, but found ${quote(written)}. A family may extend another.`;
  const hint = suggest(written.replace(/^[./]*_?|\/+$/g, '').replace(/^/, '_'), source.names());
  return isFamilyName(written)
    ? `there is no family ${quote(written)} beside this folder.${hint}`
    : `${quote(written)} is not a family, which is a folder whose name starts with "_".${hint}`;
}

/** Follows "extends" from this layer upwards. */
export function lineageOf(own: Layer, source: FamilySource): Lineage {
  const [layers, families] = [[own], [] as string[]];
  const broken = (layer: Layer, message: string): Lineage => {
    const findings = new Findings(own.name);
    findings.forLayer(layer.name).error(FILE, extendsOf(layer).line, `extends: ${message}`);
    return { layers, families, problem: findings.problems[0] };
  };

  for (let layer = own; ;) {
    const { value } = extendsOf(layer);
    const name = typeof value === 'string' ? value.trim() : value;
    if (name === undefined || isBlank(name)) return { layers, families };
    if (!isFamilyName(name)) return broken(layer, notFound(name, source));

    const cycle = layers.slice(0, layers.findIndex((each) => each.name === name) + 1).reverse();
    if (cycle.length > 0) {
      // Told from the same family whichever way it was reached, so that it is one problem.
      const first = cycle.reduce((a, b) => (a.name < b.name ? a : b));
      const start = cycle.indexOf(first);
      const names = [...cycle.slice(start), ...cycle.slice(0, start + 1)].map((each) => each.name);
      return broken(first, `these families form a cycle: ${names.join(' → ')}. Remove one "extends".`);
    }

    families.push(name);
    const family = source.find(name);
    if (!family) return broken(layer, notFound(name, source));
    if (family instanceof Unreadable)
      return broken(layer, `the family ${quote(name)} cannot be read: ${family.message}`);
    layers.unshift(family);
    layer = family;
  }
}
