import { Handshake, LayoutDashboard, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { IconButton } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { color, radius } from '@/client/ui/tokens';
import type { ReportRow } from '@/shared/features/agents/reports';
import { OfferDialog } from '../contracts/offer-dialog';
import { useHeldContracts } from '../contracts/use-held-contracts';
import { pathOf } from '../pages';
import { ChoiceFilter } from '../reports/filters';
import { ReportCard } from '../reports/report-card';
import { useDrill } from '../reports/report-pages';
import { useAddress } from '../reports/use-report';
import { TeamTree } from './team-tree';

type Downline = ReportRow<'downline'>;

const ROLES = ['agent', 'member'] as const;

const Buttons = styled.div`
  display: flex;
  gap: 6px;
  ${IconButton} {
    border-radius: ${radius.control};
    background: ${color.raised};
    color: ${color.text};
  }
`;

function Actions({ row: { member, upline }, onOffer }: { row: Downline; onOffer: () => void }): ReactNode {
  const t = useAccountWording();
  const isDirect = useSiteState((state) => state.member?.account === upline);
  const mayOffer = useHeldContracts().length > 0 && isDirect && member.isAgent;
  const transfer = { modal: 'downlineTransfer', props: member } as const;
  const named = (
    key: 'contract.offerTo' | 'transfer.title' | 'team.overviewOf',
  ): Record<'title' | 'aria-label', string> => {
    const label = t(key, { 0: member.account });
    return { title: label, 'aria-label': label };
  };
  return (
    <Buttons>
      {mayOffer && (
        <IconButton {...named('contract.offerTo')} aria-haspopup="dialog" onClick={onOffer}>
          <Handshake size={18} />
        </IconButton>
      )}
      {member.isAgent && (
        <IconButton
          as={TargetLink}
          to={{ link: `${pathOf('overview')}?member=${member.id}` }}
          {...named('team.overviewOf')}
        >
          <LayoutDashboard size={18} />
        </IconButton>
      )}
      {useGates().canReach(transfer) && (
        <IconButton as={TargetLink} to={transfer} {...named('transfer.title')}>
          <Send size={18} className="mirrored" />
        </IconButton>
      )}
    </Buttons>
  );
}

export function DownlinePage(): ReactNode {
  const t = useAccountWording();
  const drill = useDrill();
  const [offered, setOffered] = useState<Downline['member']>();
  return (
    <>
      <ReportCard
        report="downline"
        call="downline"
        title={t('team.downline')}
        lead={t('team.downlineAbout')}
        input={{ role: useAddress().choice('role', ROLES) }}
        dated={false}
        searched
        open={({ member: { id, isAgent } }) => drill(isAgent ? 'downline' : 'bets', { member: id })}
        more={{
          title: t('team.actions'),
          wide: true,
          cell: (row) => <Actions row={row} onOffer={() => setOffered(row.member)} />,
        }}
      >
        <ChoiceFilter
          name="role"
          label={t('column.role')}
          options={ROLES}
          labelOf={(role) => t(role ? `role.${role}` : 'common.all')}
        />
      </ReportCard>
      <Card title={t('team.tree')}>
        <TeamTree />
      </Card>
      {offered && <OfferDialog member={offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}
