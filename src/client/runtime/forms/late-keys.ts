/**
 * Keys that are being sent again long after their reply was lost. The HTTP client refuses a recorded reply to one of
 * these, since a form would show it as news: last week's payment link, or "Sent" for money that did not move today.
 */
export const lateKeys = new Set<string>();
