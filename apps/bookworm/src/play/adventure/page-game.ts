import type { Step } from '@lexicade/engine-core/session'
import { countSchema } from '@lexicade/engine-core/versioned'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import * as v from 'valibot'
import { pageAt, type NumberedPage } from '../../content/adventure/books.ts'
import { TRAITS } from '../../content/adventure/page.ts'
import { rankMove } from '../../rules/adventure/advice.ts'
import { forecast } from '../../rules/adventure/forecast.ts'
import { goalOf } from '../../rules/adventure/goals.ts'
import { NO_LETTER } from '../../rules/adventure/no-letter.ts'
import { createPageRules } from '../../rules/adventure/page-rules.ts'
import { startPage } from '../../rules/adventure/page-start.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { highest } from '../../rules/highest.ts'
import { EDITION, type Action, type RoundEvent, type RoundState } from '../../rules/round-state.ts'
import { pathsOf, tileLetters, type Selection } from '../../rules/selection.ts'
import { judge, type Verdict } from '../../rules/verdict.ts'
import { roundSchema } from '../../save.ts'
import type { WordsOf } from '../words.ts'

/** Of the ways to spell what has been typed, this many are weighed. */
const MAX_PATHS_WEIGHED = 60

const pageRoundSchema = v.object({
  attempt: countSchema,
  damage: countSchema,
  board: v.array(
    v.object({
      letter: v.string(),
      trait: v.optional(v.picklist(TRAITS)),
      locked: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]$/))),
    }),
  ),
})

/** One page of the adventure, as the host plays it. */
export interface PageGame extends NumberedPage {
  dictionary: Dictionary
  /** `last` is the attempt before this one. */
  start(last?: RoundState): RoundState
  /** Whether a saved round is whole, and is this page's. */
  fits(saved: RoundState): boolean
  step: Step<RoundState, Action, RoundEvent>
  judge(state: RoundState, selection: Selection): Verdict
  /** Moves what has been typed to the path that does most for the goal. */
  retrace(state: RoundState, selection: Selection): Selection
}

export async function loadPageGame(wordsOf: WordsOf, number: number): Promise<PageGame> {
  const page = pageAt(number)
  const words = wordsOf({ edition: EDITION })
  const { dictionary } = words
  // A page to clear ends when it has no word left, which only the whole dictionary can tell.
  if (goalOf(page, 'clear')) await words.complete()
  const step = createPageRules({ dictionary, page })

  function fits(saved: RoundState): boolean {
    if (!v.is(pageRoundSchema, saved) || asPageRound(saved).page !== number) return false
    const board = saved.board.map((tile) =>
      tile.letter === NO_LETTER ? { ...tile, letter: 'A' } : tile,
    )
    return v.is(roundSchema, { ...saved, board })
  }

  return {
    ...page,
    dictionary,
    fits,
    start: (last) => startPage(dictionary, page, last && asPageRound(last).attempt + 1),
    step: (state, action) => step(asPageRound(state), action),
    judge(state, selection) {
      const verdict = judge(dictionary, state, selection)
      if (verdict.status !== 'valid') return verdict
      return { ...verdict, isFatal: forecast(page, asPageRound(state), selection.path).isFatal }
    },
    retrace(state, selection) {
      if (!selection.typed) return selection
      const round = asPageRound(state)
      const paths = pathsOf(state.board, tileLetters(selection.typed)).slice(0, MAX_PATHS_WEIGHED)
      const isHinted = (path: readonly number[]): boolean =>
        path.every((cell, index) => state.hint?.[index] === cell)
      const path = highest(paths, (each) => [
        Number(isHinted(each)),
        ...rankMove(page, round, each),
      ])
      return path ? { ...selection, path } : selection
    },
  }
}
