import type { BrandContext } from '@/server/platform/context';
import { wordingFor } from '@/server/platform/wording';
import type { ServerKey } from '@/shared/wording/translator';
import { sendNote } from './deliver';

interface DecidedRequest {
  memberId: string;
  title: string;
  /** The member's, when they made the request. */
  language: string;
  reason: string | null;
}

/** Tells a member what staff decided about a request of theirs. `outcome` is the key of the message's text. */
export function sendDecision(
  tx: BrandContext,
  { memberId, title, language, reason }: DecidedRequest,
  outcome: ServerKey,
): Promise<void> {
  const text = wordingFor(tx.tenant, language)(outcome);
  return sendNote(tx, memberId, title, reason ? `${text}\n\n${reason}` : text);
}
