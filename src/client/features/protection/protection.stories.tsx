import type { Meta } from '@storybook/react-vite';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import type { MemberFact } from '@/shared/tenant/member-facts';
import { LIMITED, RESTRICTED, UNLIMITED } from '@stories/fixtures/protection';
import { fillIn } from '@stories/form-play';
import { modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Safer play' } satisfies Meta;

function given(answer: Partial<Protection>): StoryOptions {
  return { member: {}, calls: { protection: { answer: { ...UNLIMITED, ...answer } } } };
}

function barredBy(fact: MemberFact): StoryOptions {
  return { member: { facts: [fact] } };
}

export const NothingSet = page('/member/saferPlay', given({ identity: { status: 'none' } }));
export const WithLimits = page('/member/saferPlay', given(LIMITED));
export const OnABreak = page('/member/saferPlay', given({ ...RESTRICTED, withdrawOnly: '25' }));
export const Failed = page('/member/saferPlay', { member: {}, calls: { protection: 'error' } });

export const DepositOnABreak = page('/member/deposit', barredBy('onTimeOut'));
export const DepositAsksForALimit = page('/member/deposit', barredBy('depositPromptDue'));
export const DepositAsksForDetails = page('/member/deposit', barredBy('detailsMissing'));
export const GameAsksForIdentity = page('/seamless?gameCode=any', barredBy('identityNeeded'));
export const GamePastTheTimeLimit = page('/seamless?gameCode=any', barredBy('timeLimitReached'));

export const ChangingALimit = modal('limit', { ...given(LIMITED), useProps: () => ({ kind: 'deposit' }) });
export const TimeLimitRefused = modal('limit', {
  ...given({}),
  useProps: () => ({ kind: 'time' }),
  play: fillIn({ amount: '2000' }, { until: '[aria-invalid=true]' }),
});
export const SelfExclusion = modal('stopPlaying', {
  member: {},
  useProps: () => ({ kind: 'selfExclusion' }),
});
export const Closure = modal('stopPlaying', { member: {}, useProps: () => ({ kind: 'closure' }) });
export const IdentityRejected = modal(
  'identity',
  given({ identity: { status: 'rejected', reason: 'It is blurred.' } }),
);
export const RealityCheck = modal(
  'realityCheck',
  given({ realityCheck: { minutes: 30, due: { minutesPlayed: 60, netResult: '-12' } } }),
);
