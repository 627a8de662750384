import type { SocialService } from '@/shared/features/accounts/gates';
import { matchKey } from '@/shared/forms/typed-text';
import type { SocialSignIn } from '../contracts';

/** A page of the site asks for any name and sends it back as the code. The prefix keeps it from matching a real id. */
export function sandboxSignIn(service: SocialService): SocialSignIn {
  return {
    authorizeUrl: ({ state }) => `/oauth/sandbox?${new URLSearchParams({ service, state }).toString()}`,
    identify: ({ code }) => Promise.resolve(`sandbox:${matchKey(code).slice(0, 100)}`),
  };
}
