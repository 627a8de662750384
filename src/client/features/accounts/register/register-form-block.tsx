import { UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useApiIf, useSite } from '@/client/runtime/use-api';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { Container, Muted, panel, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { part } from '@/client/ui/part';
import { color, shadow, space, text } from '@/client/ui/tokens';
import { SelfRegistration } from './self-registration';

const Panel = styled.div`
  ${panel}
  max-inline-size: 520px;
  margin-block-start: ${space.section};
  margin-inline: auto;
  padding: clamp(18px, 3vw, 32px);
  color: ${color.text};
  box-shadow: ${shadow.card};
`;

const ForGuests = styled.div`
  /* The cached page is a guest's. Someone who is probably signed in must not be asked to register meanwhile. */
  [data-resuming] & {
    visibility: hidden;
  }
`;

const Head = styled(Stack)`
  margin-block-end: 20px;
  h2 {
    font-size: ${text.heading};
  }
`;

function Form({ block }: Pick<BlockProps<'registerForm'>, 'block'>): ReactNode {
  const t = useAccountWording();
  const { register, flags } = useSite();
  // The phone field does not wait for its list of countries, so the server would render it without them.
  useApiIf(register.mobileNum.enabled || Boolean(flags.MOBILENUMREG3), 'countries', {});
  return (
    <ForGuests>
      <Head $gap={6}>
        <h2>{block.title ?? t('register.title')}</h2>
        {block.text && <Muted>{block.text}</Muted>}
      </Head>
      <SelfRegistration action={block.buttonLabel} />
    </ForGuests>
  );
}

function AlreadyRegistered({ account }: { account: string }): ReactNode {
  const t = useAccountWording();
  const isHome = useCurrentRoute()?.path === '/';
  return (
    <MessagePanel
      compact
      icon={UserRoundCheck}
      title={t('register.alreadyTitle')}
      message={t('account.signedInAs', { 0: `\u2068${account}\u2069` })}
    >
      <Button as={TargetLink} to={{ link: isHome ? '/member/security' : '/' }}>
        {t(isHome ? 'account.mine' : 'notFound.action')}
      </Button>
    </MessagePanel>
  );
}

export function RegisterFormBlock({ block }: BlockProps<'registerForm'>): ReactNode {
  const mayRegister = useGates().canReach({ modal: 'register' });
  const account = useSiteState(({ member }) => member?.account);
  return (
    <Container as="section">
      <Panel {...part('card')}>
        {mayRegister ? <Form block={block} /> : <AlreadyRegistered account={account ?? ''} />}
      </Panel>
    </Container>
  );
}
