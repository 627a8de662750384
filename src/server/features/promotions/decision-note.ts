import { sendNote } from '@/server/features/inbox/public';
import type { CallContext } from '@/server/platform/context';
import { wordingFor } from '@/server/platform/wording';
import type { Claim } from './tables';

/** Tells a member, in their inbox, what staff decided. */
export function sendDecision(
  tx: CallContext,
  { memberId, title, language, reason }: Pick<Claim, 'memberId' | 'title' | 'language' | 'reason'>,
  news: 'entryPaid' | 'entryRejected' | 'redemptionApproved' | 'redemptionRejected',
): Promise<void> {
  const text = wordingFor(tx.tenant, language)(`message.${news}`);
  return sendNote(tx, memberId, title, reason ? `${text}\n\n${reason}` : text);
}
