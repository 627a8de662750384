import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES } from '@/shared/features/games/categories';
import { TableRail } from './table-rail';

export function LiveTables({ block: { title, limit } }: BlockProps<'liveTables'>): ReactNode {
  const t = useWording();
  return (
    <TableRail
      title={title}
      limit={limit}
      actions={<SeeAll link={CATEGORIES.LIVE.path} subject={t('category.LIVE')} />}
    />
  );
}
