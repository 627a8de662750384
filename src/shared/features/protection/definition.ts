import type { ProviderKinds } from '@/shared/definitions/providers';
import { protectionEndpoints } from './endpoints/member';
import { officeProtectionEndpoints } from './endpoints/office';

export const endpoints = { ...protectionEndpoints, ...officeProtectionEndpoints };

export const topics = { protection: "A member's limits, exclusions or identity check" };

export const providerKinds = {
  exclusionRegister: {
    description:
      'Who asks a national exclusion register. Defaults to the sandbox where the jurisdiction has one.',
    default: ({ identity, profile }) =>
      !identity.live && profile?.requires?.includes('exclusionRegister') ? 'sandbox' : undefined,
    rehearsal: 'sandbox',
    live: {
      needs: 'a real "exclusionRegister", or none',
      duty: {
        name: 'exclusionRegister',
        needs: 'its exclusion register to be asked. Add "exclusionRegister" to operations.json',
      },
    },
  },
} satisfies ProviderKinds;

export const officeErrors = {
  member_restricted: 'This member is on a break or excluded, so they get no reward. Reject this, or wait.',
  not_liftable: 'Only a closure, or an exclusion that staff imposed, can be lifted while it is in force.',
  detail_not_held: 'That account does not have this detail any more.',
  detail_verified: 'That account has verified this detail, so it is theirs.',
  birthday_missing:
    'This member has given no date of birth. Reject this, and ask them to fill in their profile.',
  member_not_settled:
    'This member still has money with the brand, an unpaid deposit from the last week, or a contract. Settle that first.',
};
