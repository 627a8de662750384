/**
 * Idempotency keys that are being retried long after their response was lost. The HTTP client rejects a replayed
 * response to these, since a form would show it as new: last week's payment link, or "Sent" for money that did not move today.
 */
export const lateRetryKeys = new Set<string>();
