/** How much of a queue the back office is given. */
export const MAX_QUEUED = 200;
