import { isDeepStrictEqual } from 'node:util';
import { tableKeysOf, type TenantSource } from '@/server/tenants/tenant';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { THEME_CSS } from '@/shared/theme/parts';

export interface Change {
  name: string;
  a: string;
  b: string;
}

export function changesBetween(a: Record<string, string>, b: Record<string, string>): Change[] {
  return Object.keys({ ...a, ...b })
    .map((name) => ({ name, a: a[name] ?? 'not set', b: b[name] ?? 'not set' }))
    .filter((change) => change.a !== change.b);
}

/** Each value under its dotted path. A list of plain values counts as one. */
export function flatten(value: unknown, path = ''): Record<string, string> {
  if (value === undefined) return {};
  if (!isPlainObject(value)) return { [path]: ([value].flat() as (string | number | boolean)[]).join(', ') };
  const entries = Object.entries(value).map(([key, child]) => flatten(child, path ? `${path}.${key}` : key));
  return Object.assign({}, ...entries) as Record<string, string>;
}

/** The files whose meaning differs. */
export function changedFiles(a: TenantSource, b: TenantSource): string[] {
  const differing = (key: 'files' | 'wording' | 'assets', nameOf: (name: string) => string): string[] => {
    const [ours, theirs]: Record<string, unknown>[] = [a[key], b[key]];
    return Object.keys({ ...ours, ...theirs })
      .filter((name) => !isDeepStrictEqual(ours?.[name], theirs?.[name]))
      .map(nameOf);
  };
  return [
    ...differing('files', (name) => name),
    ...(isDeepStrictEqual(a.styleSheets, b.styleSheets) ? [] : [THEME_CSS]),
    ...differing('wording', (tag) => `locales/${tag}.json`),
    ...differing('assets', (name) => `assets/${name}`),
    ...changesBetween(tableKeysOf(a), tableKeysOf(b)).map(({ name }) => `the ${name} file`),
  ];
}
