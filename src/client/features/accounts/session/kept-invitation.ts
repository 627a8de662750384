import { local, session } from '@/client/runtime/storage';
import { INVITATION_CODES } from './invitation-codes';

const LIFE_MS = 30 * 86_400_000;

function fromEarlierVisit(name: (typeof INVITATION_CODES)[number]): string | undefined {
  const [, keptAtMs, code] = /^(\d+) (.+)$/.exec(local.get(name) ?? '') ?? [];
  return Date.now() - Number(keptAtMs) < LIFE_MS ? code : undefined;
}

/** The codes of the link that this tab came by, else of the last that this browser did. */
export function keptInvitationCodes(): Record<string, string> {
  return Object.fromEntries(
    INVITATION_CODES.flatMap((name) => {
      const code = session.get(name) ?? fromEarlierVisit(name);
      return code ? [[name, code]] : [];
    }),
  );
}

/** The link was for whoever has now come in, and not for the next person at this browser. */
export function forgetInvitationCodes(): void {
  for (const name of INVITATION_CODES) {
    session.remove(name);
    local.remove(name);
  }
}
