import type { ReactNode } from 'react';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { Muted } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';
import { useWording } from '@/client/ui/use-wording';

export function RedeemHistory(): ReactNode {
  const [t, site] = [useAccountWording(), useWording()];
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('redemptions', paging);
  return (
    <Card title={t('mall.history')}>
      <DataTable
        label={t('mall.history')}
        rows={content}
        empty={t('mall.noHistory')}
        columns={[
          {
            title: t('mall.item'),
            cell: ({ title, quantity, reason }) => (
              <>
                <strong>{quantity > 1 ? `${quantity} × ${title}` : title}</strong>
                {reason && <Muted dir="auto">{reason}</Muted>}
              </>
            ),
          },
          { title: t('column.date'), cell: ({ dateStr }) => dateStr },
          {
            title: t('field.points'),
            cell: ({ points }) => site('points.count', { count: points }),
            atEnd: true,
          },
          {
            title: t('column.status'),
            cell: ({ status }) => <Status $good={status === 'approved'}>{t(`redemption.${status}`)}</Status>,
            atEnd: true,
          },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}

export function PointDetails(): ReactNode {
  const [t, site] = [useAccountWording(), useWording()];
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('pointEntries', paging);
  return (
    <Card title={t('mall.details')}>
      <DataTable
        label={t('mall.details')}
        rows={content}
        empty={t('mall.noDetails')}
        columns={[
          { title: t('column.type'), cell: ({ reason }) => <strong>{t(`pointReason.${reason}`)}</strong> },
          { title: t('history.detail'), cell: ({ detail }) => detail },
          { title: t('column.date'), cell: ({ dateStr }) => dateStr },
          {
            title: t('field.points'),
            cell: ({ points }) => (
              <strong style={{ whiteSpace: 'nowrap' }}>
                {points < 0 ? '−' : '+'}
                {site('points.count', { count: Math.abs(points) })}
              </strong>
            ),
            atEnd: true,
          },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}
