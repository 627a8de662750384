import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import { lazyPart, preloadParts } from '@/client/runtime/lazy-part';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { callQuery, useSite } from '@/client/runtime/use-api';
import { useHasMinimalChrome } from '@/client/runtime/use-chrome';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { from, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const MemberMenu = lazyPart('MemberMenu', () => import('./member-menu'));
const HeaderForm = lazyPart('HeaderForm', () => import('./header-form'));

const Guest = styled.div`
  display: flex;
  gap: 6px;
  /* The cached page is a guest's. Someone who is probably signed in must not see its controls flash. */
  [data-resuming] & {
    visibility: hidden;
  }
  ${Button} {
    padding-inline: 11px;
    font-size: ${text.small};
    white-space: nowrap;
  }
  ${from.tablet} {
    gap: 8px;
    ${Button} {
      padding-inline: 20px;
    }
  }
`;

function GuestControls(): ReactNode {
  const t = useWording();
  const { api, queries } = useRuntime();
  // A campaign page has its own way to register.
  const isMinimal = useHasMinimalChrome();
  const hasForm = useSite().layout.header === 'banded' && !isMinimal;
  const mayRegister = useGates().canReach({ modal: 'register' }) && !isMinimal;
  const warmUp = (): void => {
    void preloadParts(['LoginModal', 'RegisterModal']);
    void queries.prefetchQuery(callQuery(api, 'wording', { part: 'account' }));
  };
  const tone = mayRegister ? 'quiet' : 'brand';
  return (
    <Guest onPointerEnter={warmUp} onFocus={warmUp}>
      {hasForm ? (
        <HeaderForm tone={tone} />
      ) : (
        <Button as={TargetLink} to={{ modal: 'login' }} $tone={tone}>
          {t('account.login')}
        </Button>
      )}
      {mayRegister && (
        <Button as={TargetLink} to={{ modal: 'register' }}>
          {t('account.register')}
        </Button>
      )}
    </Guest>
  );
}

export function AccountBar(): ReactNode {
  const member = useSiteState((state) => state.member);
  if (!member) return <GuestControls />;
  return (
    <Suspense>
      <MemberMenu member={member} />
    </Suspense>
  );
}
