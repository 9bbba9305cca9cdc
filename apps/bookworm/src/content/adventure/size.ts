// Apart from the pages, so that a route can be read without downloading them.
export const PAGES_PER_BOOK = 8
export const PAGE_COUNT = 6 * PAGES_PER_BOOK
export const MAX_STARS = 3
