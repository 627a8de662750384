import type { ReactNode } from 'react';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card, CardPair } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { Row } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import { OfferCard } from './offer-card';

function Referral(): ReactNode {
  const t = useAccountWording();
  const { code, url, qrCode, offer, friends } = useMemberApi('referrals', {});
  return (
    <>
      <CardPair>
        <Card title={t('referral.yours')} lead={t('referral.lead')}>
          <Row $justify="center">
            <QrCode src={qrCode} subject={t('referral.link')} size={147} />
          </Row>
          <CopyField label={t('referral.link')} value={url} />
          <CopyField label={t('referral.code')} value={code} />
        </Card>
        {offer && <OfferCard offer={offer} alone />}
      </CardPair>
      <Card title={t('referral.friends')}>
        <DataTable
          label={t('referral.friends')}
          rows={friends}
          empty={t('referral.none')}
          columns={[
            { title: t('column.member'), cell: ({ account }) => <bdi>{account}</bdi> },
            { title: t('column.joined'), cell: ({ dateStr }) => dateStr },
            {
              title: t('column.status'),
              cell: ({ qualified }) => (
                <Status $good={qualified}>{t(qualified ? 'referral.qualified' : 'referral.notYet')}</Status>
              ),
              atEnd: true,
            },
          ]}
        />
      </Card>
    </>
  );
}

export function ReferralPage(): ReactNode {
  return (
    <MemberCentre>
      <Referral />
    </MemberCentre>
  );
}
