import { countOf } from '@lexicade/engine-core/wording'
import type { Goal, Hazard, Page, Power, Target } from '../../content/adventure/page.ts'
import { MAX_STARS } from '../../content/adventure/size.ts'
import { faceOf } from '../board.ts'
import { describeTile, formatScore } from '../wording.ts'
import type { ComingAttack } from './attacks.ts'
import { goalOf, HITS_PER_FIRE, leftOf } from './goals.ts'
import { countTiles, type PageRound, type PageTile } from './page-state.ts'

export type Feature = Power | Target | 'fire'

/** What each special tile is called, and its rule. */
export const FEATURES: Readonly<Record<Feature, { name: string; rule: string }>> = {
  lock: { name: 'Lock', rule: 'To open a lock, use a tile that shares a side with it.' },
  bookmark: { name: 'Bookmark', rule: 'Use the tiles under a bookmark to bring it down.' },
  stone: { name: 'Stone', rule: 'Only a cracker, wave or comet breaks a stone.' },
  ice: { name: 'Ice', rule: 'Ice never falls. Use its letter in a word to thaw it.' },
  ink: { name: 'Ink', rule: 'Use an inky letter to wipe it. If a move wipes none, ink spreads.' },
  wave: { name: 'Wave', rule: 'In a word, a wave clears its row.' },
  cracker: { name: 'Cracker', rule: 'In a word, a cracker clears the eight tiles around it.' },
  comet: { name: 'Comet', rule: 'In a word, a comet clears its column.' },
  fire: {
    name: 'Fire',
    rule: 'Fire burns down a row each move. Use it before it reaches the bottom.',
  },
}

export const BOSS_RULE = `Each letter is a hit, or two in a word of five letters or more. Each fire that you put out is ${HITS_PER_FIRE} more.`

export function describeGoal(page: Page, goal: Goal, boss: string): string {
  switch (goal.kind) {
    case 'score':
      return `Score ${formatScore(goal.points)}`
    case 'theme':
      return `Find ${goal.words.length} ${goal.name}`
    case 'clear':
      return `Leave ${page.limits[0]} tiles or fewer`
    case 'boss':
      return `Beat ${boss}`
    case 'lock':
      return 'Open every lock'
    case 'bookmark':
      return 'Bring every bookmark down'
    case 'stone':
      return 'Break every stone'
    case 'ice':
      return 'Thaw all the ice'
    case 'ink':
      return 'Wipe up all the ink'
  }
}

const UNITS: Readonly<Record<Exclude<Goal['kind'], 'score'>, string>> = {
  theme: 'word',
  clear: 'tile',
  boss: 'hit',
  lock: 'lock',
  bookmark: 'bookmark',
  stone: 'stone',
  ice: 'frozen tile',
  ink: 'blot',
}

export const countIn = (kind: Goal['kind'], count: number): string =>
  kind === 'score' ? `${formatScore(count)} points` : countOf(count, UNITS[kind])

/** Such as "2 locks and 1 bookmark". */
export function describeWorkLeft(page: Page, state: PageRound): string {
  const unmet = page.goals.filter((goal) => leftOf(page, goal, state) > 0)
  return unmet.map((goal) => countIn(goal.kind, leftOf(page, goal, state))).join(' and ')
}

/** What `stars` stars take. */
export function describeLimit(page: Page, stars: number): string {
  const limit = page.limits[stars - 1] ?? 0
  const tiles = limit === 0 ? 'every tile cleared' : `at most ${countOf(limit, 'tile')} left`
  const feat = goalOf(page, 'clear') ? tiles : `a win in ${countOf(limit, 'move')}`
  return stars === MAX_STARS ? `${feat}, with no hint` : feat
}

export const describePrize = ({ tile, length }: NonNullable<Page['prize']>): string =>
  `A word of ${length} letters or more leaves ${tile === 'gold' ? 'gold or a gem' : `a ${tile}`} in place of its last tile.`

export const HAZARD_NAMES: Readonly<Record<Hazard, string>> = {
  fire: 'Fire',
  lock: 'Locks',
  stone: 'Stones',
  ice: 'Ice',
  ink: 'Ink',
}

export const describeAttack = ({ hazard, inMoves }: ComingAttack): string =>
  `${HAZARD_NAMES[hazard]} ${inMoves === 1 ? 'next' : `in ${inMoves}`}`

export function describePageTile(tile: PageTile): string {
  const { trait, locked, letter } = tile
  if (trait === 'gap') return 'Empty'
  if (locked) return `Lock on ${faceOf(locked)}`
  if (trait === 'stone' || trait === 'bookmark') return FEATURES[trait].name
  return trait ? `${faceOf(letter)}, ${trait}` : describeTile(tile)
}

/** How a finished round ended, and a line about what is left to try for. */
export function describeEnding(page: Page, state: PageRound): [headline: string, detail: string] {
  const { stars = 0, ending, moves, board } = state
  const isClear = goalOf(page, 'clear') !== undefined
  if (stars === MAX_STARS)
    return ['Perfect!', isClear ? 'Not a crumb left.' : `Won in ${countOf(moves, 'move')}.`]
  if (stars > 0) return ['Page won!', `Next star: ${describeLimit(page, stars + 1)}.`]
  if (isClear)
    return [
      `${countOf(countTiles(board), 'tile')} left over`,
      `You need ${describeLimit(page, 1)}.`,
    ]
  const detail = `${describeWorkLeft(page, state)} to go.`
  if (ending === 'burned') return ['The page burned', detail]
  return [moves < page.limits[0] ? 'Page closed' : 'Out of moves', detail]
}
