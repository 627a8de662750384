import { Monitor, Smartphone } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList, Status } from '@/client/ui/item-list';
import { Row } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import type { Output } from '@/shared/api/endpoints';

function Devices(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const devices = useMemberApi('devices', {});
  const signOut = useAction((id: string | undefined) =>
    runtime.api('signOutDevices', { id }).finally(() => void refreshMember(runtime)),
  );
  return (
    <Card title={t('devices.title')} lead={t('devices.text')}>
      <ItemList>
        {devices.map(
          ({ id, current, signedIn, remembered, name, handheld, ip, lastSeenDateStr, lastSeenAgoStr }) => (
            <Item
              key={id}
              icon={handheld ? Smartphone : Monitor}
              title={name || t('devices.unknown')}
              status={
                current ? (
                  <Status $good>{t('devices.current')}</Status>
                ) : (
                  !signedIn && <Status>{t('devices.signedOut')}</Status>
                )
              }
              action={
                !current && (
                  <Button $tone="quiet" onClick={() => signOut.run(id)}>
                    {t(signedIn ? 'account.logout' : 'devices.forget')}
                  </Button>
                )
              }
            >
              {ip && (
                <>
                  <bdi dir="ltr">{ip}</bdi> ·{' '}
                </>
              )}
              {t('devices.lastSeen', { 0: lastSeenDateStr })} ({lastSeenAgoStr})
              {remembered && <p>{t(`devices.${remembered}`)}</p>}
            </Item>
          ),
        )}
      </ItemList>
      <FailureNote failure={signOut.failure} />
      {devices.length > 1 && (
        <Row>
          <BusyButton busy={signOut.busy} onClick={() => signOut.run(undefined)}>
            {t('devices.signOutOthers')}
          </BusyButton>
        </Row>
      )}
    </Card>
  );
}

function HandOff(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [handOff, setHandOff] = useState<Output<'createHandOff'>>();
  const create = useAction(() => api('createHandOff', {}).then(setHandOff));
  useEffect(() => {
    const timer = handOff && setTimeout(() => setHandOff(undefined), handOff.expiresInSeconds * 1000);
    return () => clearTimeout(timer);
  }, [handOff]);
  return (
    <Card title={t('handOff.title')} lead={t('handOff.text')}>
      <FailureNote failure={create.failure} />
      <Row>
        {handOff ? (
          <QrCode src={handOff.qrCode} subject={t('handOff.title')} size={180} />
        ) : (
          <BusyButton $tone="quiet" busy={create.busy} onClick={() => create.run()}>
            {t('handOff.show')}
          </BusyButton>
        )}
      </Row>
    </Card>
  );
}

export function DevicesPage(): ReactNode {
  return (
    <MemberCentre>
      <Devices />
      <HandOff />
    </MemberCentre>
  );
}
