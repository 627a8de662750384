import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { askProvider, providerFor } from '@/server/providers/brand-providers';
import { claimOnce } from '../store/tickets';

/** Each answer is accepted only once. */
export async function verifyBotCheck(
  context: CallContext,
  { challenge }: { challenge?: string },
): Promise<void> {
  const check = await providerFor(context, 'botCheck');
  if (!check) return;
  if (!challenge) throw new Refusal(400, 'bot_check_required');
  const failed = (): Refusal => new Refusal(400, 'bot_check_failed');
  const visitor = { ip: context.ip, hostName: context.host.name, nowMs: context.nowMs };
  const id = await askProvider(context, check.verify(challenge, visitor), failed);
  if (!id || !(await claimOnce(context, 'botCheck', id))) throw failed();
}
