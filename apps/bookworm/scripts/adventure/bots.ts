import type { Random } from '@lexicade/engine-core/random'
import { lookAhead, rankMove } from '../../src/rules/adventure/advice.ts'
import { goalOf, soughtWords } from '../../src/rules/adventure/goals.ts'
import type { PageRound } from '../../src/rules/adventure/page-state.ts'
import type { PageSetup } from '../../src/rules/adventure/page-turn.ts'
import { highest } from '../../src/rules/highest.ts'
import type { Find } from '../../src/rules/search.ts'

const CARELESS_LENGTH = 4
const CASUAL_LENGTH = 5
/** A third of its sight in Classic: here it weighs every word that it sees, and a person weighs few. */
const CASUAL_SIGHT = 0.1
/** A word that the page has given a clue for is easier to see. */
const CLUED_SIGHT = 0.5

interface View extends PageSetup {
  state: PageRound
  /** In a random order, which settles ties. */
  commonWords: readonly Find[]
  random: Random
}

/** Chooses a word, or nothing, which means a scramble or the end of a page to clear. */
export type PageBot = (view: View) => Find | undefined

const bestOf = ({ page, state }: View, finds: readonly Find[]): Find | undefined =>
  highest(finds, ({ path }) => rankMove(page, state, path))

/** Plays any short common word, and never looks at the goal. */
const careless: PageBot = ({ commonWords }) =>
  commonWords.find(({ word }) => word.length <= CARELESS_LENGTH)

/** Notices some of the very common short words, and plays the one that does most for the goal. */
const casual: PageBot = (view) => {
  const { commonWords, dictionary, page, random, state } = view
  const sought = soughtWords(page, state)
  // A page to clear is small and has no move limit, so it looks until it finds a clue's word.
  const clued = goalOf(page, 'clear') && commonWords.find(({ word }) => sought.includes(word))
  if (clued) return clued
  function sightOf(word: string): number {
    if (sought.includes(word)) return CLUED_SIGHT
    const isKnown = word.length <= CASUAL_LENGTH && dictionary.commonness(word) === 'very-common'
    return isKnown ? CASUAL_SIGHT : 0
  }
  const words = [...new Set(commonWords.map(({ word }) => word))]
  const seen = new Set(words.filter((word) => random.float() < sightOf(word)))
  // Having noticed nothing, it goes on looking until it finds a short word.
  return (
    bestOf(
      view,
      commonWords.filter(({ word }) => seen.has(word)),
    ) ?? careless(view)
  )
}

/** Sees every common word, and plans ahead on a page to clear. */
const good: PageBot = (view) =>
  goalOf(view.page, 'clear')
    ? lookAhead(view, view.state, view.commonWords)
    : bestOf(view, view.commonWords)

export const PAGE_BOTS = { careless, casual, good }
export type BotName = keyof typeof PAGE_BOTS
