export const MAX_PAGES = 1000;

/** Those inside columns count too. */
export const MAX_BLOCKS_PER_PAGE = 200;
