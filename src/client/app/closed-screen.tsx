import { useQuery } from '@tanstack/react-query';
import { Globe, Headset, ShieldBan, Wrench } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { styled } from 'styled-components';
import { useRuntime } from '@/client/runtime/runtime';
import { SupportCode } from '@/client/runtime/support-code';
import { TargetLink } from '@/client/runtime/target-link';
import { callQuery, clearFailedQueries, useSite } from '@/client/runtime/use-api';
import { isSiteLink } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { Container } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { color, faded, radius, screenHeight, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Closure } from '@/shared/tenant/system-status';
import { Logo } from './shell/logo';
import { PlayMoneyNotice } from './shell/play-money-notice';
import { SmallPrint } from './shell/small-print';

const ICONS = { maintenance: Wrench, regionBlocked: Globe, ipBlocked: ShieldBan };

const RECHECK_MS = 30_000;

const Screen = styled.div`
  display: flex;
  flex-direction: column;
  min-block-size: ${screenHeight(100)};
  background: radial-gradient(70% 55% at 50% 0, ${faded(color.brand, 14)}, transparent);
  main {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    padding-block: 32px;
  }
`;

const Address = styled.p`
  padding: 6px 14px;
  border-radius: ${radius.control};
  background: ${color.raised};
  font-size: ${text.small};
`;

export function ClosedScreen({ closure }: { closure: Closure }): ReactNode {
  const t = useWording();
  const { api, queries } = useRuntime();
  const { resources, maintenanceMessage } = useSite();
  // The page is cached for everyone, so the visitor's own address is fetched. Polling also reopens the site.
  const { data } = useQuery({
    ...callQuery(api, 'status', {}),
    refetchOnMount: 'always',
    refetchInterval: RECHECK_MS,
  });
  useEffect(() => clearFailedQueries(queries), [queries]);

  const service = resources.find(({ resourceType, url }) => resourceType === 'service' && !isSiteLink(url));
  const ip = closure !== 'maintenance' && data?.location.ip;
  return (
    <Screen>
      <PlayMoneyNotice />
      <main>
        <Logo />
        <MessagePanel
          heading="h1"
          icon={ICONS[closure]}
          title={t(`closed.${closure}.title`)}
          message={(closure === 'maintenance' && maintenanceMessage) || t(`closed.${closure}.text`)}
          detail={ip && <Address>{t('closed.yourAddress', { 0: `\u2066${ip}\u2069` })}</Address>}
          footer={<SupportCode />}
        >
          {service && (
            <Button as={TargetLink} to={{ link: service.url, inWindow: true }}>
              <Headset size={18} />
              {t('contact.customerService1')}
            </Button>
          )}
        </MessagePanel>
      </main>
      <Container as="footer" style={{ paddingBlockEnd: 24, color: color.muted, fontSize: text.small }}>
        <SmallPrint />
      </Container>
    </Screen>
  );
}
