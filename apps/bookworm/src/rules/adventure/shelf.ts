import { PAGE_COUNT, PAGES_PER_BOOK } from '../../content/adventure/size.ts'

/** The best that each page has earned, by its number. */
export type Stars = Readonly<Record<number, number>>

/** So that one hard page need not stop a player. */
const PAGES_AHEAD = 2

export const countStars = (stars: Stars): number =>
  Object.values(stars).reduce((sum, each) => sum + each, 0)

const furthestWon = (stars: Stars): number => Math.max(0, ...Object.keys(stars).map(Number))

/** The last page that the shelf offers. Each book stays shut until the boss before it is beaten. */
export function lastOpenPage(stars: Stars): number {
  const furthest = furthestWon(stars)
  const nextBoss = (Math.floor(furthest / PAGES_PER_BOOK) + 1) * PAGES_PER_BOOK
  return Math.min(PAGE_COUNT, nextBoss, furthest + PAGES_AHEAD)
}

export const nextPage = (stars: Stars): number => Math.min(PAGE_COUNT, furthestWon(stars) + 1)
