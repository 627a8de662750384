/** How an attempt to send an SMS or an e-mail went. Each is stored. */
export const DELIVERY_OUTCOMES = ['sent', 'rejected', 'failed', 'noAddress'] as const;
