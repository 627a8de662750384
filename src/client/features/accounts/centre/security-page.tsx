import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MemberCentre } from '@/client/runtime/member-centre';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList, Status } from '@/client/ui/item-list';
import { color, radius } from '@/client/ui/tokens';
import { protectionsOf } from './protections';

const Meter = styled.div`
  display: flex;
  gap: 6px;
`;

const Step = styled.span<{ $isOn: boolean }>`
  flex: 1;
  block-size: 8px;
  border-radius: ${radius.pill};
  background: ${({ $isOn }) => ($isOn ? color.success : color.line)};
`;

function Protections(): ReactNode {
  const t = useAccountWording();
  const { canReach } = useGates();
  const security = useMemberApi('security', {});
  const protections = protectionsOf(security);
  const hasCodes = security.recoveryCodesLeft > 0;
  const count = protections.filter(({ isOn }) => isOn).length;
  return (
    <Card title={t('security.progress', { 0: count, 1: protections.length })} lead={t('security.advice')}>
      <Meter>
        {protections.map((_, index) => (
          <Step key={index} $isOn={index < count} />
        ))}
      </Meter>
      <ItemList>
        {protections.map(({ icon, title, about, address, isOn, status, action, target }) => (
          <Item
            key={title}
            icon={icon}
            title={t(title)}
            status={<Status $good={isOn}>{t(status)}</Status>}
            action={
              canReach(target) && (
                <Button as={TargetLink} to={target} $tone={isOn ? 'quiet' : 'brand'}>
                  {t(action)}
                </Button>
              )
            }
          >
            {address ? <bdi dir="ltr">{address}</bdi> : t(about)}
          </Item>
        ))}
        {security.hasAuthenticator && (
          <Item
            icon={LifeBuoy}
            title={t('recovery.title')}
            status={<Status $good={hasCodes}>{t('recovery.left', { 0: security.recoveryCodesLeft })}</Status>}
            action={
              <Button as={TargetLink} to={{ modal: 'recoveryCodes' }} $tone={hasCodes ? 'quiet' : 'brand'}>
                {t('recovery.renew')}
              </Button>
            }
          >
            {t('recovery.about')}
          </Item>
        )}
      </ItemList>
    </Card>
  );
}

export function SecurityPage(): ReactNode {
  return (
    <MemberCentre>
      <Protections />
    </MemberCentre>
  );
}
