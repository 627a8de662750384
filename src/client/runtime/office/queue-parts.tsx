import type { Static } from '@sinclair/typebox';
import { useSuspenseQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import type { MemberLabel } from '@/shared/api/office-parts';
import { useCurrentForm } from '../forms/account-form';
import { Field } from '../forms/field';
import { useAmountHint } from '../forms/typed-amount';
import { useMoney } from '../money';
import { useMemberQuery } from '../use-api';
import { MemberLink } from './office-link';

const REFRESH_MS = 15_000;

/** Polls a list that members add to while staff have it open. */
export function useQueue<N extends EndpointName>(name: N, input: Input<N>): Output<N> {
  return useSuspenseQuery({ ...useMemberQuery(name, input), refetchInterval: REFRESH_MS }).data;
}

export const EMPTY_QUEUE = (
  <MessagePanel
    compact
    icon={Inbox}
    title="Nothing is waiting"
    message="This page looks again every 15 seconds."
  />
);

export function QueueMember({ member }: { member: Static<typeof MemberLabel> }): ReactNode {
  return (
    <>
      <MemberLink member={member} /> {member.suspended && <Badge>Suspended</Badge>}
    </>
  );
}

/** Its hint shows the amount that the text was parsed as. */
export function StaffAmountField({ label }: { label: string }): ReactNode {
  const { currency } = useMoney();
  const hint = useAmountHint()(useCurrentForm().values.amount);
  return <Field name="amount" label={label} hint={hint} after={currency.code} />;
}
