import { Ban, CirclePause, DoorOpen, IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Card, CardPair } from '@/client/ui/card';
import { Checkbox } from '@/client/ui/checkbox';
import { FilterChips } from '@/client/ui/filter-chips';
import { Item, ItemList, Status } from '@/client/ui/item-list';
import { panel, Stack } from '@/client/ui/layout';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import { LimitsCard } from './limits-card';
import { RestrictionPanel } from './restriction-panel';
import { StatementCard } from './statement-card';
import { useApplyChange } from './use-apply-change';

const WAYS_TO_STOP = [
  ['timeOut', CirclePause],
  ['selfExclusion', Ban],
  ['closure', DoorOpen],
] as const;

const Panel = styled.div`
  ${panel}
`;

function StopCard({ restriction }: Protection): ReactNode {
  const t = useAccountWording();
  return (
    <Card title={t('stop.title')} lead={t('stop.effect')}>
      <ItemList>
        {WAYS_TO_STOP.filter(([kind]) => kind !== 'closure' || restriction?.kind !== kind).map(
          ([kind, icon]) => (
            <Item
              key={kind}
              icon={icon}
              title={t(`stop.${kind}.title`)}
              action={
                <Button
                  as={TargetLink}
                  to={{ modal: 'stopPlaying', props: { kind } }}
                  $tone="quiet"
                  aria-label={`${t('stop.choose')}: ${t(`stop.${kind}.title`)}`}
                >
                  {t('stop.choose')}
                </Button>
              }
            >
              {t(`stop.${kind}.about`)}
            </Item>
          ),
        )}
      </ItemList>
    </Card>
  );
}

function RealityCard({ realityCheck }: Protection): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const choose = useAction((minutes: number) =>
    apply(api('setRealityCheck', { minutes: minutes || undefined })),
  );
  const mayBeOff = !useSite().jurisdiction?.requires.includes('realityCheck');
  return (
    <Card title={t('reality.title')} lead={t('reality.about')}>
      <FilterChips
        wrapped
        label={t('reality.title')}
        options={[...(mayBeOff ? [0] : []), 20, 30, 60, 120]}
        value={realityCheck.minutes ?? 0}
        labelOf={(count) => (count ? t('length.minutes', { count }) : t('reality.off'))}
        onChange={choose.run}
      />
      <FailureNote failure={choose.failure} />
    </Card>
  );
}

function AccountCard({ identity: { status }, marketing, restriction }: Protection): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const choose = useAction((wanted: boolean) => apply(api('setMarketing', { marketing: wanted })));
  return (
    <Card title={t('safer.account')}>
      <ItemList>
        <Item
          icon={IdCard}
          title={t('identity.title')}
          status={<Status $good={status === 'verified'}>{t(`identity.status.${status}`)}</Status>}
          action={
            (status === 'none' || status === 'rejected') && (
              <Button as={TargetLink} to={{ modal: 'identity' }} $tone="quiet">
                {t('form.verify')}
              </Button>
            )
          }
        >
          {t(`identity.about.${status}`)}
        </Item>
      </ItemList>
      {/* Not controlled, so that the box answers the press at once. The key sets it right if the change fails. */}
      <Checkbox
        key={String(choose.failure?.cause)}
        label={t(restriction ? 'safer.marketingLater' : 'safer.marketing')}
        defaultChecked={marketing}
        onChange={({ target }) => choose.run(target.checked)}
      />
      <FailureNote failure={choose.failure} />
    </Card>
  );
}

function Tools(): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const protection = useMemberApi('protection', {});
  const { restriction, withdrawOnly, limits } = protection;
  return (
    <>
      {restriction && (
        <Panel>
          <RestrictionPanel restriction={restriction} />
        </Panel>
      )}
      {withdrawOnly && <Callout tone="danger">{t('safer.withdrawOnly', { 0: text(withdrawOnly) })}</Callout>}
      <LimitsCard limits={limits} />
      <CardPair>
        <Stack>
          <StopCard {...protection} />
          <RealityCard {...protection} />
        </Stack>
        <Stack>
          <StatementCard />
          <AccountCard {...protection} />
        </Stack>
      </CardPair>
    </>
  );
}

export function SaferPlayPage(): ReactNode {
  return (
    <MemberCentre>
      <Tools />
    </MemberCentre>
  );
}
