import { deepEqual } from 'fast-equals';
import { builtInContent } from '@/server/features/studio/built-in-content';
import type { Tenant } from '@/server/tenants/tenant';
import { valuesInFiles } from '@/shared/definitions/file-values';
import { listed } from '@/shared/english-phrases';
import type { TenantFiles } from '@/shared/tenant/schemas/files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** The amounts in each file, by the id of the item that has them. Those outside any item are under "". */
function amountsIn(files: TenantFiles, { definitions }: Tenant): Map<string, Map<string, unknown[]>> {
  const byFile = new Map<string, Map<string, unknown[]>>();
  let item = { file: '', path: '', id: '' };
  for (const { file, path, schema, value } of valuesInFiles(files, definitions)) {
    if (isPlainObject(value) && typeof value.id === 'string')
      item = { file, path: `${path.join()},`, id: value.id };
    if (schema['x-kind'] !== 'amount') continue;
    const id = item.file === file && path.join().startsWith(item.path) ? item.id : '';
    const amounts = byFile.get(file) ?? new Map<string, unknown[]>();
    byFile.set(file, amounts.set(id, [...(amounts.get(id) ?? []), value].sort()));
  }
  return byFile;
}

/**
 * The Studio copies a play-money brand's built-in offers when one is edited. Real money is given away only on terms that
 * the operator has chosen, so a copy must not go live with the amounts that it came with.
 */
export function copiedOffers(tenant: Tenant): string[] {
  const inPlay = { ...tenant, identity: { ...tenant.identity, live: false } };
  const builtIn = amountsIn(
    builtInContent({ tenant: inPlay, language: tenant.defaultLanguage, nowMs: 0 }).defaults as TenantFiles,
    tenant,
  );
  return [...amountsIn(tenant.files, tenant)].flatMap(([file, own]) => {
    const ids = [...own].flatMap(([id, amounts]) =>
      deepEqual(amounts, builtIn.get(file)?.get(id)) ? id : [],
    );
    const which = ids.some(Boolean) ? `, in ${listed(ids.filter(Boolean))}` : '';
    return ids.length > 0
      ? `${file} has the amounts of the built-in play-money offers${which}. Set your own, or remove them.`
      : [];
  });
}
