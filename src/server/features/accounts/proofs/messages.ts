import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import {
  countAttempt,
  type Counter,
  limitSuccesses,
  networkOf,
  refuseIfAtLimit,
} from '@/server/platform/rate-limits';
import { askProvider } from '@/server/providers/brand-providers';
import { deliver, type Message } from '@/server/providers/deliveries/deliver';
import { matchKey } from '@/shared/forms/typed-text';
import { LIMITS } from '../limits';

async function allowancesFor(context: CallContext, to: string): Promise<Counter[]> {
  const { caller, ip } = context;
  await countAttempt(context, LIMITS.messageTriesPerNetwork, networkOf(ip));
  return [
    [LIMITS.messagesPerNetwork, networkOf(ip)],
    ...(caller ? [[LIMITS.messagesPerAccount, caller.memberId] as const] : []),
    [LIMITS.messagesPerAddress, matchKey(to)],
  ];
}

/** Each message costs the operator money and its receiver attention, so each that is sent is counted. */
export async function sendMessage(context: CallContext, message: Message): Promise<void> {
  const rejected = (): Refusal =>
    message.channel === 'sms'
      ? new Refusal(400, 'sms_rejected').about('mobileNum')
      : new Refusal(400, 'email_rejected').about('email');
  await limitSuccesses(context, await allowancesFor(context, message.to), () =>
    askProvider(context, deliver(context, { memberId: context.caller?.memberId, ...message }), rejected),
  );
}

/**
 * Refuses when a message would be, so that the replies do not tell who has an account. It has a counter of its own, or a
 * stranger could use up an address's allowance with a wrong `username`.
 */
export async function pretendToSend(context: CallContext, to: string, username = ''): Promise<void> {
  await refuseIfAtLimit(context, await allowancesFor(context, to));
  await countAttempt(context, LIMITS.decoysPerAddress, `${matchKey(to)} ${matchKey(username)}`);
}
