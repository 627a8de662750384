import type { ProviderDefinition } from '@/shared/definitions/providers';
import { matchKey } from '@/shared/forms/typed-text';
import { defineProvider } from '../define-provider';

/** A page of the site asks for any name and sends it back as the code. The prefix keeps it from matching a real id. */
function sandboxSignIn(service: 'google' | 'facebook'): ProviderDefinition {
  return defineProvider({
    kind: service,
    name: 'sandbox',
    description: 'A local page that signs in as any name.',
    sandbox: true,
    create: () => ({
      authorizeUrl: ({ state }) => `/oauth/sandbox?${new URLSearchParams({ service, state }).toString()}`,
      identify: ({ code }) => Promise.resolve(`sandbox:${matchKey(code).slice(0, 100)}`),
    }),
  });
}

export const sandboxGoogle = sandboxSignIn('google');

export const sandboxFacebook = sandboxSignIn('facebook');
