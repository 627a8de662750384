import { setOwn } from '@/shared/set-own';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { Wording } from '@/shared/wording/translator';
import { UNSET_KEY } from '../compile/merge/unset';
import { flatten } from '../compile/reading/read-locales';
import { unsetting } from './unsets';

type Group = Record<string, unknown>;

/** Without a text, it removes the key, and the groups that this empties. */
function put(group: Group, [step = '', ...rest]: readonly (string | number)[], text?: string): void {
  const key = String(step);
  const child = isPlainObject(group[key]) ? group[key] : {};
  if (rest.length > 0) put(child, rest, text);
  const value = rest.length === 0 ? text : Object.keys(child).length > 0 ? child : undefined;
  if (value === undefined) Reflect.deleteProperty(group, key);
  else setOwn<unknown>(group, key, value);
}

/** A new key goes into the groups that the file has for it, and into new ones if the file groups every key. */
function pathFor(group: Group, key: string, makesGroups: boolean): string[] {
  const name = Object.keys(group).find((each) => key.startsWith(`${each}.`) && isPlainObject(group[each]));
  if (name) return [name, ...pathFor(group[name] as Group, key.slice(name.length + 1), makesGroups)];
  const steps = key.split('.');
  return makesGroups && !Object.hasOwn(group, steps[0] ?? '') ? steps : [key];
}

/** A locale file that gives `value` where it gave `was`. */
export function spellWording(
  written: unknown,
  { base, was, value }: Record<'base' | 'was' | 'value', Wording>,
): unknown {
  const file = structuredClone(isPlainObject(written) ? written : {});
  const entries = flatten(file).filter(({ key, path }) => key !== '$schema' && path.at(-1) !== UNSET_KEY);
  const makesGroups = entries.length > 0 && entries.every(({ path }) => !path.join('').includes('.'));
  const changed = Object.keys({ ...was, ...value }).filter((key) => was[key] !== value[key]);
  for (const key of changed) {
    const paths = entries.filter((entry) => entry.key === key).map(({ path }) => path);
    for (const path of paths.length > 0 ? paths : [pathFor(file, key, makesGroups)])
      if (paths.length > 0 || value[key] !== undefined) put(file, path, value[key]);
  }
  return unsetting(
    file,
    changed.filter((key) => value[key] === undefined && base[key] !== undefined),
  );
}
