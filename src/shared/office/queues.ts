/** How much of a queue the back office is given. */
export const MAX_QUEUED = 200;

export const MEMBERS_PER_PAGE = 50;
