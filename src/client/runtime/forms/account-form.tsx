import { createContext, type ReactNode, use, useEffect, useLayoutEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { BusyButton } from '@/client/ui/busy-button';
import { Callout } from '@/client/ui/callout';
import { Form } from '@/client/ui/form';
import { useAccountWording } from '../use-account-wording';
import type { FormState } from './draft';
import type { Failure, Message } from './failure';

const Layout = styled(Form)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  /* A message that is shown under its field is not repeated. */
  &[data-invalid] > [role='alert'],
  > :empty {
    display: none;
  }
`;

const CurrentForm = createContext<FormState | undefined>(undefined);

export function useCurrentForm(): FormState {
  const form = use(CurrentForm);
  if (!form) throw new Error('A field needs an AccountForm above it');
  return form;
}

function useMessage(message: Message | undefined): string | undefined {
  const t = useAccountWording();
  return typeof message === 'object' ? t(message.key, message.values) : message;
}

export function useFieldError(name: string): string | undefined {
  return useMessage(useCurrentForm().failure?.fields[name]);
}

export function FailureNote({ failure }: { failure?: Failure }): ReactNode {
  const message = useMessage(failure?.message);
  const note = useRef<HTMLDivElement>(null);
  const cause = failure?.cause;
  // On a phone it may be a screen away from the button that was pressed.
  useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [cause]);
  return (
    message && (
      <Callout ref={note} tone="danger">
        {message}
      </Callout>
    )
  );
}

interface Props {
  form: FormState;
  /** The submit button's label. */
  action: string;
  children: ReactNode;
  footer?: ReactNode;
}

export function AccountForm({ form, action, children, footer }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const cause = form.failure?.cause;
  useLayoutEffect(() => {
    element.current?.toggleAttribute(
      'data-invalid',
      element.current.querySelector('[aria-invalid=true]') !== null,
    );
  });
  useEffect(() => {
    if (!cause) return;
    const invalid = element.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.focus({ preventScroll: true });
    (invalid ?? element.current?.querySelector('[role=alert]'))?.scrollIntoView({ block: 'center' });
  }, [cause]);
  return (
    <CurrentForm value={form}>
      <Layout ref={element} onSubmit={form.submit}>
        {children}
        <FailureNote failure={form.failure} />
        <BusyButton busy={form.busy}>{action}</BusyButton>
        {footer}
      </Layout>
    </CurrentForm>
  );
}
