import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { Callout } from './callout';

export default { title: 'UI kit/Callout' } satisfies Meta;

export const Success = sample(() => <Callout tone="success">Your changes are saved.</Callout>);
export const Danger = sample(() => <Callout tone="danger">That did not work. Please try again.</Callout>);
export const Info = sample(() => <Callout tone="info">Your payment has not been confirmed yet.</Callout>);
export const Warning = sample(() => <Callout tone="warning">This page may be out of date.</Callout>);
