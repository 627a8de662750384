import { posix, win32 } from 'node:path';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { UNINHERITED_KEYS } from '@/shared/tenant/schemas/tenant';
import { isFamily } from '../layer';
import { withoutKey, type Written } from './merged-value';

/** "extends" has done its work by now. Leaving it out means that moving a value to a family keeps the revision. */
function identityOf(layer: string, identity: Record<string, unknown>, { file }: Written): unknown {
  const uninherited = isFamily(layer) ? UNINHERITED_KEYS.filter((key) => Object.hasOwn(identity, key)) : [];
  for (const key of uninherited)
    file.findings.warn(
      file.name,
      [key],
      `${key}: this is not inherited, so it is ignored. Set it in each brand.`,
    );
  return ['extends', ...uninherited].reduce(withoutKey, identity);
}

/** A relative path starts at the folder that it is written in, and the merged file's start at the brand's. */
function operationsOf(layer: string, operations: Record<string, unknown>): unknown {
  const { regions } = operations;
  if (!isFamily(layer) || !isPlainObject(regions) || typeof regions.mmdbFile !== 'string') return operations;
  const path = regions.mmdbFile.trim();
  if (!path || win32.isAbsolute(path)) return operations;
  return { ...operations, regions: { ...regions, mmdbFile: posix.join('..', layer, path) } };
}

/** What one layer's copy of a settings file brings to the merge. */
export function handedDown(copy: Written): Written {
  const { value, file } = copy;
  if (!isPlainObject(value)) return copy;
  const { layer } = file.findings;
  if (file.name === 'tenant.json') return { ...copy, value: identityOf(layer, value, copy) };
  return file.name === 'operations.json' ? { ...copy, value: operationsOf(layer, value) } : copy;
}
