import type { Output } from '@/shared/api/endpoints';
import type { endpoints } from '@/shared/features/protection/definition';
import { LIMITED, RESTRICTED, UNLIMITED } from '@stories/fixtures/protection';
import { alwaysSucceeds, type Flows, succeeds } from '@stories/stage/flow';

function protects(answer: Output<'protection'>): { success: () => Output<'protection'>; unlimited: true } {
  return { success: () => answer, unlimited: true };
}

export const FLOWS: Flows<typeof endpoints> = {
  setLimit: protects(LIMITED),
  removeLimit: protects(LIMITED),
  decideLimit: { success: () => LIMITED, expired: 'limit_not_ready' },
  declineLimit: protects(UNLIMITED),
  setRealityCheck: protects(LIMITED),
  acknowledgeRealityCheck: protects(LIMITED),
  exclude: protects(RESTRICTED),
  setMarketing: protects(UNLIMITED),
  sendIdentity: { success: () => ({ ...UNLIMITED, identity: { status: 'pending' } }) },
  sandboxIdentity: protects(UNLIMITED),
  imposeExclusion: alwaysSucceeds,
  liftExclusion: alwaysSucceeds,
  disownDetail: { ...succeeds, expired: 'detail_not_held' },
  decideIdentity: { ...succeeds, expired: 'already_decided' },
  eraseMember: { ...succeeds, expired: 'member_not_settled' },
};
