import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { panel } from '@/client/ui/layout';
import { from, layer, shadow, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { ConsentQuestion } from './consent-question';
import { countPageView, silenceGoogleTag } from './google-tag';
import { useConsent } from './use-consent';

const NOT_FOUND = '/not-found';

const Card = styled.section`
  ${panel}
  position: fixed;
  inset-block-end: calc(72px + env(safe-area-inset-bottom));
  inset-inline: 12px;
  z-index: ${layer.notice};
  max-inline-size: 400px;
  padding: 16px;
  font-size: ${text.small};
  box-shadow: ${shadow.floating};
  ${from.desktop} {
    inset-block-end: 24px;
    inset-inline-start: 24px;
  }
`;

export function ConsentNotice(): ReactNode {
  const t = useWording();
  const { gtagId } = useSite().analytics;
  const consent = useConsent();
  const route = useCurrentRoute();
  const { search, hash } = useLocation();
  // The tag can read the address for itself, so it waits until the page has taken any code out.
  const holdsCode =
    /[?&](token|code|state)=/.test(search) || (hash !== '' && (!route || route.unlisted === true));
  const path = route?.path ?? NOT_FOUND;
  useEffect(() => {
    if (!gtagId) return;
    if (consent !== 'granted') silenceGoogleTag(gtagId);
    else if (!holdsCode) countPageView(gtagId, path);
  }, [gtagId, consent, holdsCode, path]);
  return (
    consent === 'unasked' && (
      <Card aria-label={t('consent.title')}>
        <ConsentQuestion />
      </Card>
    )
  );
}
