import type { ReactNode } from 'react';
import { CopyField } from '../../../runtime/forms/copy-field';
import { MemberCentre } from '../../../runtime/member-centre';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberApi } from '../../../runtime/use-api';
import { Card, CardPair } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { Status } from '../../../ui/item-list';
import { Row } from '../../../ui/layout';
import { QrCode } from '../../../ui/qr-code';
import { OfferCard } from './offer-cards';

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
