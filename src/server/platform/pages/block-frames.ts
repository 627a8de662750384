import type { Tenant } from '@/server/tenants/tenant';
import { blocksIn } from '@/shared/pages/written-blocks';

const known = new WeakMap<Tenant['files'], readonly string[]>();

/** The origins that any of a brand's blocks frames. Every page allows them all, since links load no new document. */
export function blockFrames({ files, definitions }: Tenant): readonly string[] {
  const origins = known.get(files) ?? [
    ...new Set(
      blocksIn(files).flatMap(({ block }) => definitions.blocks[block.type]?.frames?.(block as never) ?? []),
    ),
  ];
  known.set(files, origins);
  return origins;
}
