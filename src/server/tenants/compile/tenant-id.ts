import { quote } from '@/shared/tenant/findings';
import { isFamily } from './layer';

/** An id is also a host name's first label (`<id>.localhost`). */
export function tenantIdProblem(id: string): string | undefined {
  if (/^[a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?$/.test(id)) return undefined;
  if (isFamily(id))
    return `${quote(id)} cannot be one: a folder whose name starts with "_" is a family, which is never served.`;
  const words = id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const example = words?.join('-').slice(0, 63) ?? 'acme';
  return `${quote(id)} cannot be one: use up to 63 lower-case letters, digits and hyphens, such as "${example}".`;
}
