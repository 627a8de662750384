import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { CodeSent } from '../../../../shared/api/account-parts';
import { useCurrentForm } from '../../../runtime/forms/account-form';
import type { FormValues } from '../../../runtime/forms/draft';
import { Field } from '../../../runtime/forms/field';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useGates } from '../../../runtime/use-gates';
import { BusyButton } from '../../../ui/busy-button';
import { color, text } from '../../../ui/tokens';
import { countdownMachine } from './countdown-machine';
import { type CodePurpose, keepPendingCode, pendingCode } from './pending-codes';

const SendButton = styled(BusyButton)`
  max-inline-size: 62%;
  padding-inline: 14px;
  font-size: ${text.small};
  font-variant-numeric: tabular-nums;
  &[aria-disabled='true'] {
    background: none;
    color: ${color.muted};
    cursor: default;
  }
  &:disabled {
    opacity: 1;
    background: none;
    color: ${color.muted};
  }
`;

const OutboxLink = styled.a`
  color: ${color.brandText};
  text-decoration: underline;
`;

interface Props {
  purpose: CodePurpose;
  /** The fields that say where the code goes. Another address has a countdown of its own. */
  to: FormValues;
  /** It throws `InvalidFields` if the address is not fit to send to. */
  sendCode: () => Promise<CodeSent>;
  required?: boolean;
  tab?: string;
}

function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function FieldWithCountdown({ purpose, to, sendCode, required, tab }: Props): ReactNode {
  const t = useAccountWording();
  const { fail, change } = useCurrentForm();
  const hasOutbox = useGates().canReach({ link: '/outbox' });
  const pending = pendingCode(purpose);
  const [state, send] = useMachine(countdownMachine, {
    input: {
      deadlineMs: JSON.stringify(pending?.to) === JSON.stringify(to) ? pending?.deadlineMs : undefined,
      effects: {
        nowMs: Date.now,
        sendCode,
        onCounting: (deadlineMs) => keepPendingCode(purpose, { to, deadlineMs, tab }),
        onFailure: fail,
      },
    },
  });
  const isCounting = state.matches('counting');
  const ask = (): void => {
    change('verificationCode', '');
    send({ type: 'send' });
  };
  const sentNote = (
    <span role="status">
      {t(purpose === 'login' || purpose === 'reset' ? 'code.sentIfKnown' : 'code.sent')}{' '}
      {hasOutbox && (
        <OutboxLink href="/outbox" target="_blank">
          {t('code.openOutbox')}
        </OutboxLink>
      )}
    </span>
  );
  return (
    <Field
      name="verificationCode"
      required={required}
      hint={isCounting && sentNote}
      after={
        <SendButton
          type="button"
          $tone="quiet"
          busy={state.matches('sending')}
          disabled={isCounting}
          onClick={ask}
        >
          {isCounting ? t('code.wait', { 0: clockText(state.context.secondsLeft) }) : t('code.send')}
        </SendButton>
      }
    />
  );
}

export function CodeField(props: Props): ReactNode {
  return <FieldWithCountdown key={JSON.stringify([props.to, props.tab])} {...props} />;
}
