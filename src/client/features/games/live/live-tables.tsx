import type { ReactNode } from 'react';
import { CATEGORIES } from '../../../../shared/games/categories';
import type { BlockProps } from '../../../runtime/manifest';
import { SeeAll } from '../../../runtime/see-all';
import { useWording } from '../../../ui/use-wording';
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
