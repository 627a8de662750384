import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { callQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { leaveSheets } from '@/client/ui/sheet-history';
import { color, text } from '@/client/ui/tokens';
import {
  ONE_CLICK_GATE,
  SERVICE_NAMES,
  SOCIAL_GATES,
  SOCIAL_SERVICES,
  NEW_TRIAL_GATE,
} from '@/shared/features/accounts/gates';
import { GUESTS } from '@/shared/tenant/gate';
import { useProofs } from '../forms/use-proofs';
import { useSignIn } from '../session/use-sign-in';

const Or = styled.p`
  display: flex;
  align-items: center;
  gap: 12px;
  margin-block: 12px;
  color: ${color.muted};
  font-size: ${text.small};
  &::before,
  &::after {
    content: '';
    flex: 1;
    border-block-start: 1px solid ${color.line};
  }
`;

const Ways = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  > button {
    flex: 1 1 200px;
    padding-inline: 12px;
    font-size: ${text.small};
  }
  > div {
    flex-basis: 100%;
  }
  > div:empty {
    display: none;
  }
`;

function Way({
  label,
  go,
  children,
}: {
  label: string;
  go: () => Promise<void>;
  children?: ReactNode;
}): ReactNode {
  const { run, busy, failure } = useAction(go);
  return (
    <>
      <BusyButton $tone="quiet" busy={busy} onClick={() => run()}>
        {label}
      </BusyButton>
      {children}
      <FailureNote failure={failure} />
    </>
  );
}

/** The ways in that need no form. Registration shows the social ones only. */
export function OtherWays({ signingIn = false }: { signingIn?: boolean }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { isOpen } = useGates();
  const { finishSignIn, destination } = useSignIn();
  const { checkBot, widget } = useProofs();
  const { data } = useQuery({
    ...callQuery(api, 'oneClickAccount', {}),
    enabled: signingIn && isOpen(ONE_CLICK_GATE),
  });
  const remembered = signingIn ? data?.account : undefined;
  const hasTrial = signingIn && isOpen({ ...NEW_TRIAL_GATE, ...GUESTS });
  const services = SOCIAL_SERVICES.filter((service) => isOpen(SOCIAL_GATES[service]));
  if (!remembered && !hasTrial && services.length === 0) return null;
  const goTo = async (service: (typeof services)[number]): Promise<void> => {
    const { url } = await api('startSocial', { service });
    session.set('returnTo', destination() ?? '');
    leaveSheets(() => location.assign(url));
  };
  return (
    <>
      <Or>{t('form.or')}</Or>
      <Ways>
        {remembered && (
          <Way
            label={t('login.oneClick', { 0: remembered })}
            go={() => finishSignIn(api('oneClickLogin', {}))}
          />
        )}
        {services.map((service) => (
          <Way
            key={service}
            label={t('login.with', { 0: SERVICE_NAMES[service] })}
            go={() => goTo(service)}
          />
        ))}
        {hasTrial && (
          <Way label={t('login.trial')} go={async () => finishSignIn(api('trialLogin', await checkBot()))}>
            {widget}
          </Way>
        )}
      </Ways>
    </>
  );
}
