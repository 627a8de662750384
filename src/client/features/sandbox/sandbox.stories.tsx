import type { Meta } from '@storybook/react-vite';
import { page } from '@stories/story';

export default { title: 'Features/Sandbox' } satisfies Meta;

const sent = { to: '+447700900123', text: '123456', sentDateStr: '12:00' };

export const Outbox = page('/outbox', { calls: { outbox: { answer: [{ channel: 'sms', ...sent }] } } });
export const OutboxEmpty = page('/outbox');
export const OutboxLoading = page('/outbox', { calls: { outbox: 'loading' } });
export const OutboxError = page('/outbox', { calls: { outbox: 'error' } });
export const StandIn = page('/oauth/sandbox?service=google');
