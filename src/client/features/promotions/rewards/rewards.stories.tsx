import type { Meta } from '@storybook/react-vite';
import { BONUSES, COUNTS, FRIENDS, LEADERS, MISSIONS, OFFERS, VIP } from '@stories/fixtures/rewards';
import { BUSY, pressOn } from '@stories/form-play';
import { page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Rewards' } satisfies Meta;

const member = {};

/** Only the made-up offer with this id, and its button pressed. */
function pressed(id: string, until?: string, calls?: StoryOptions['calls']): StoryOptions {
  return {
    member,
    calls: { rewards: { answer: OFFERS.filter((offer) => offer.id === id) }, ...calls },
    play: pressOn(`#${id} button`, until),
  };
}

export const RewardCentre = page('/member/rewards', { member });
export const EveryState = page('/member/rewards', {
  member,
  calls: { ...COUNTS, rewards: { answer: OFFERS } },
});
export const RewardsEmpty = page('/member/rewards', { member, calls: { rewards: () => [] } });
export const RewardsLoading = page('/member/rewards', { member, calls: { rewards: 'loading' } });
export const RewardsError = page('/member/rewards', { member, calls: { rewards: 'error' } });
export const Claiming = page('/member/rewards', pressed('rebate', BUSY, { claimOffer: 'loading' }));
export const ClaimRefused = page('/member/rewards', {
  ...pressed('rebate', '[role=alert]'),
  reply: 'expired',
});
export const Joining = page('/member/rewards', pressed('match'));
export const EntryForm = page('/member/rewards', pressed('photo'));
export const Prize = page('/member/rewards', { ...pressed('envelope'), reply: 'success' });
export const GivingUp = page('/member/rewards', pressed('welcome'));
export const Missions = page('/member/missions', { member });
export const MissionsWithLeaders = page('/member/missions', {
  member,
  calls: { missions: { answer: MISSIONS }, missionLeaders: { answer: LEADERS } },
});
export const Vip = page('/member/vip', { member });
export const VipWithLevelsReached = page('/member/vip', { member, calls: { vip: { answer: VIP } } });
export const Bonuses = page('/member/bonuses', { member, calls: { bonuses: { answer: BONUSES } } });
export const BonusesEmpty = page('/member/bonuses', { member });
export const Referral = page('/member/referral', {
  member,
  calls: { referrals: (recorded) => ({ ...recorded, friends: FRIENDS }) },
});
export const ReferralEmpty = page('/member/referral', { member });
