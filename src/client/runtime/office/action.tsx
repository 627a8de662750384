import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { text } from '@/client/ui/tokens';
import { ApiError } from '@/shared/api/api-error';
import { toMajor } from '@/shared/money/amount';
import { readTypedAmount } from '@/shared/money/typed-amount';
import { AccountForm } from '../forms/account-form';
import { CopyField } from '../forms/copy-field';
import type { FormValues } from '../forms/draft';
import { Field } from '../forms/field';
import { isOutcomeUnknown, withRequestKey } from '../forms/request-key';
import { useForm } from '../forms/use-form';
import { useWarningOnLeaving } from '../forms/use-warning-on-leaving';
import { useMoney } from '../money';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useStaffSession } from './manifest';

/** A row of `Action`s. */
export const Actions = styled(Row)`
  gap: 6px;
  > ${Button} {
    padding-inline: 14px;
    font-size: ${text.small};
  }
`;

interface Props {
  label: string;
  /**
   * The dialog's title: a question that says what is done, to whom, and with what amount. A function is given the amount
   * that has been typed, if that can be read.
   */
  title: string | ((amount: string | undefined) => string);
  /** What will happen. */
  about: string;
  /** For a call that takes an idempotency key: the record that it acts on. Each record gets a key of its own. */
  subject?: string;
  primary?: boolean;
  initial?: FormValues;
  /** If it resolves to a `url` or a `password`, that is shown so that staff can pass it on. */
  send: (values: FormValues, key: string) => Promise<object>;
  /** The dialog's figures and fields. */
  children?: ReactNode;
}

/** The secret is shown only once, so only the button closes this. */
function OneTimeSecretDialog({
  label,
  value,
  onDone,
}: {
  label: string;
  value: string;
  onDone: () => void;
}): ReactNode {
  useWarningOnLeaving();
  return (
    <Stack>
      <Muted>Hand this {label.toLowerCase()} over. It is for one use, and is not shown again.</Muted>
      <CopyField label={label} value={value} />
      <Button onClick={onDone}>Done</Button>
    </Stack>
  );
}

function ActionDialog({
  label,
  title,
  about,
  subject,
  initial,
  send,
  children,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const runtime = useRuntime();
  const { staff } = useStaffSession();
  const { currency, numbers, text: moneyText } = useMoney();
  const amountIn = (values: FormValues): bigint | undefined => {
    const minor = readTypedAmount(values.amount ?? '', currency, numbers);
    return typeof minor === 'bigint' ? minor : undefined;
  };
  const [handed, setHanded] = useState<[label: string, value: string]>();
  const finish = (): void => {
    onClose();
    runtime.store.getState().showToast('Done.');
    void refreshMember(runtime);
  };
  const form = useForm({
    initial,
    async send(values) {
      // Of the form's values, only the amount identifies the request. A retyped reason is seldom the same text.
      const request = [staff.id, label, subject, amountIn(values)?.toString() ?? false];
      const result = await withRequestKey(request, (key) => send(values, key)).catch((error: unknown) => {
        const advice = subject
          ? 'It is safe to send it again: it will not be done twice.'
          : 'Close this to check.';
        const cause =
          error instanceof ApiError && error.status > 0 ? `${error.message} This` : 'No answer came, so this';
        throw isOutcomeUnknown(error)
          ? new ApiError(0, 'in_doubt', `${cause} may have gone through. ${advice}`)
          : error;
      });
      if ('url' in result && typeof result.url === 'string') setHanded(['Link', result.url]);
      else if ('password' in result && typeof result.password === 'string')
        setHanded(['Password', result.password]);
      else finish();
    },
  });
  const giveUp = (): void => {
    onClose();
    // The failed action may have gone through, or someone else may have done it.
    if (form.failure) void refreshMember(runtime);
  };
  const typedMinor = amountIn(form.values);
  const typed = typedMinor === undefined ? undefined : moneyText(toMajor(typedMinor, currency.decimals));
  return (
    <Dialog title={typeof title === 'string' ? title : title(typed)} onClose={handed ? undefined : giveUp}>
      {handed ? (
        <OneTimeSecretDialog label={handed[0]} value={handed[1]} onDone={finish} />
      ) : (
        <AccountForm form={form} action={label}>
          <Muted>{about}</Muted>
          {children}
        </AccountForm>
      )}
    </Dialog>
  );
}

/** A button that opens a confirmation dialog. Every back-office action goes through one. */
export function Action(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button $tone={props.primary ? 'brand' : 'quiet'} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && <ActionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReasonField({ shownToMember = false }: { shownToMember?: boolean }): ReactNode {
  const hint = shownToMember ? 'The member sees this.' : 'Kept in the audit log.';
  return <Field name="reason" label="Reason" maxLength={300} hint={hint} />;
}
