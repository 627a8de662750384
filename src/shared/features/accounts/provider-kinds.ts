import type { ProviderKind, ProviderKinds } from '@/shared/definitions/providers';
import { SERVICE_NAMES, type SocialService } from './gates';

function socialSignIn(service: SocialService): ProviderKind {
  return {
    description: `Sign-in with ${SERVICE_NAMES[service]}. Off unless given.`,
    rehearsal: 'sandbox',
    // The sandbox provider signs in as anyone.
    sandboxNeedsFlag: true,
    live: { needs: `the real ${SERVICE_NAMES[service]} sign-in, or none` },
  };
}

export const ACCOUNT_PROVIDER_KINDS = {
  sms: {
    description: 'Who sends codes to phones. Defaults to the sandbox.',
    default: 'sandbox',
    rehearsal: 'sandbox',
    live: { needs: 'a real "sms" provider in operations.json' },
  },
  email: {
    description: 'Who sends e-mail. Defaults to the sandbox.',
    default: 'sandbox',
    rehearsal: 'sandbox',
    live: { needs: 'a real "email" provider in operations.json' },
  },
  botCheck: {
    description: 'The challenge on account forms. Defaults to ALTCHA.',
    default: 'altcha',
    none: 'No check. A live brand cannot use this.',
    rehearsal: 'altcha',
    live: { needs: 'a bot check, and operations.json turns it off', required: true },
  },
  google: socialSignIn('google'),
  facebook: socialSignIn('facebook'),
} satisfies ProviderKinds;
