import type { CallContext } from '../../../platform/http/feature';
import { Refusal } from '../../../platform/http/refusal';
import { countAttempt, networkOf } from '../../../platform/rate-limits';
import { askProvider } from '../../../providers/brand-providers';
import { deliver, type Message } from '../../../providers/deliveries/deliver';
import { LIMITS } from '../limits';

/** Each message costs the operator money and its receiver attention. */
export async function countMessage(context: CallContext, address: string): Promise<void> {
  await countAttempt(context, LIMITS.messagesPerNetwork, networkOf(context.ip));
  if (context.caller) await countAttempt(context, LIMITS.messagesPerAccount, context.caller.memberId);
  await countAttempt(context, LIMITS.messagesPerAddress, address);
}

export function sendMessage(context: CallContext, message: Message): Promise<void> {
  const rejected = (): Refusal =>
    message.channel === 'sms'
      ? new Refusal(400, 'sms_rejected').about('mobileNum')
      : new Refusal(400, 'email_rejected').about('email');
  return askProvider(context, deliver(context, { memberId: context.caller?.memberId, ...message }), rejected);
}
