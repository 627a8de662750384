import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { useMemberQuery } from '@/client/runtime/use-api';
import { Callout } from '@/client/ui/callout';
import type { Input, Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';

type Group = Input<'messageRecipients'>['to'];

function reachOf(to: Group, { recipients, account }: Output<'messageRecipients'>): string {
  const count = `${recipients.toLocaleString('en')} ${recipients === 1 ? 'member' : 'members'}`;
  if (to === 'agents' || to === 'everyone') return `It goes to ${count}.`;
  if (!account) return 'No member has that name so far.';
  if (to === 'team') return `It goes to ${count} in ${isolated(account)}'s team.`;
  return recipients > 0 ? `It goes to ${isolated(account)}.` : `${isolated(account)} would not get it.`;
}

/** Says whom the form above it would reach, as it is filled in. */
export function Recipients({ to }: { to: Group }): ReactNode {
  const { account, marketing } = useCurrentForm().values;
  const isChosen = to === 'agents' || to === 'everyone' || Boolean(account?.trim());
  const { data, error } = useQuery({
    ...useMemberQuery('messageRecipients', { to, account, marketing: marketing === 'on' }),
    enabled: isChosen,
  });
  const waiting = error ? 'Its recipients could not be counted.' : 'Counting its recipients…';
  return isChosen && <Callout tone="info">{data ? reachOf(to, data) : waiting}</Callout>;
}
