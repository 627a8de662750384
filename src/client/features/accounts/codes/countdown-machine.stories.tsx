import type { Meta, StoryObj } from '@storybook/react-vite';
import { fillIn, SEND_CODE, SMS_ONLY } from '@stories/form-play';
import { reaching } from '@stories/machine-story';
import { modal, type StoryOptions } from '@stories/story';
import { countdownMachine } from './countdown-machine';

export default { title: 'Machines/Countdown' } satisfies Meta;

function asked(until: string, options: StoryOptions): StoryObj {
  const play = fillIn({ mobileNum: '+84912345678' }, { press: SEND_CODE, until });
  return modal('login', { flags: SMS_ONLY, play, ...options });
}

export const Ready = reaching(countdownMachine, 'ready', modal('login', { flags: SMS_ONLY }));
export const Sending = reaching(
  countdownMachine,
  'sending',
  asked(`${SEND_CODE}[aria-disabled=true]`, { calls: { loginCode: 'loading' } }),
);
export const Counting = reaching(
  countdownMachine,
  'counting',
  asked(`${SEND_CODE}:disabled`, { reply: 'success' }),
);
export const Resting = reaching(
  countdownMachine,
  'resting',
  asked('[role=alert]', { calls: { loginCode: { refuse: 'provider_quota' } } }),
);
