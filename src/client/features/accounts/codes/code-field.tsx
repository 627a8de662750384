import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import type { FormValues } from '@/client/runtime/forms/draft';
import { refusalValue } from '@/client/runtime/forms/failure';
import { Field } from '@/client/runtime/forms/field';
import { OutsideError } from '@/client/runtime/forms/outside-error';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { color, text } from '@/client/ui/tokens';
import type { CodeSent } from '@/shared/features/accounts/endpoints/parts';
import { countdownMachine } from './countdown-machine';
import { useFormDraft } from './form-draft';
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

/** Whether a failure says that the code can no longer work, so that there is nothing left to wait for. */
function endsCode(cause: unknown): boolean {
  if (cause instanceof OutsideError) return cause.kind === 'codeExpired';
  return refusalValue(cause, 'code_expired') !== undefined || refusalValue(cause)?.usedUp === true;
}

function FieldWithCountdown({ purpose, to, sendCode, required, tab }: Props): ReactNode {
  const t = useAccountWording();
  const { values, failure, fail, change } = useCurrentForm();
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
  useFormDraft(purpose, { values, tab }, state.matches('sending') || state.context.deadlineMs > 0);
  const cause = failure?.cause;
  // A failure that was there before this field is about another address.
  const [earlierCause] = useState(cause);
  useEffect(() => {
    if (cause !== earlierCause && endsCode(cause)) send({ type: 'usedUp' });
  }, [cause, earlierCause, send]);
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
