import type { Assignment } from '@lexicade/classroom/assignment'
import { playableItems } from '@lexicade/classroom/course'
import { fitLetterGrid } from '@lexicade/classroom/fit/letter-grid'
import { tallySchema } from '@lexicade/classroom/tally'
import type { Step } from '@lexicade/engine-core/session'
import { countSchema } from '@lexicade/engine-core/versioned'
import type { WordList } from '@lexicade/word-data/word-list'
import * as v from 'valibot'
import { isChain, spell } from '../rules/board.ts'
import { createListRules } from '../rules/list/list-rules.ts'
import { askedIn, asListRound } from '../rules/list/list-state.ts'
import { startList, type ListSetup } from '../rules/list/list-turn.ts'
import { judgeInList } from '../rules/list/list-verdict.ts'
import { createTerms } from '../rules/list/terms.ts'
import { EDITION, type Action, type RoundEvent, type RoundState } from '../rules/round-state.ts'
import { tileLetters, type Selection } from '../rules/selection.ts'
import type { Verdict } from '../rules/verdict.ts'
import { roundSchema } from '../save.ts'
import type { WordsOf } from './words.ts'

const listRoundSchema = v.object({
  tally: tallySchema,
  answerPath: v.pipe(v.array(countSchema), v.check<number[]>(isChain)),
  streak: countSchema,
})

/** One pupil's word list, as the host plays it. */
export interface ListGame extends ListSetup {
  assignment: Assignment<WordList>
  start(key: string, finished?: RoundState): RoundState
  /** Whether a saved round is whole, and asks for a word that is on its board. */
  fits(saved: RoundState): boolean
  step: Step<RoundState, Action, RoundEvent>
  judge(state: RoundState, selection: Selection): Verdict
}

/** Throws an `InputError` for a list that cannot be played. */
export function createListGame(wordsOf: WordsOf, assignment: Assignment<WordList>): ListGame {
  const { course } = assignment
  const items = playableItems(course, fitLetterGrid(course.material))
  const terms = createTerms(course.material)
  const { dictionary } = wordsOf({ edition: EDITION })
  const setup = { dictionary, terms, items, hasFire: course.options.hasFire ?? false }
  const setupOf = ({ start }: RoundState): ListSetup => ({
    ...setup,
    dictionary: wordsOf(start).dictionary,
  })

  function fits(saved: RoundState): boolean {
    const round = asListRound(saved)
    if (!v.is(roundSchema, saved) || !v.is(listRoundSchema, saved)) return false
    const asked = askedIn(round)
    if (asked === undefined) return round.ending === 'finished'
    const isPlanted = tileLetters(spell(round.board, round.answerPath)) === terms.of(asked).tiles
    return isPlanted && !round.ending && round.tally.queue.every((item) => items.includes(item))
  }

  return {
    ...setup,
    assignment,
    fits,
    // A reload before the first move deals the same board, and a replay another.
    start: (key, finished) => startList(setup, [key, finished?.random].join()),
    step: (state, action) => createListRules(setupOf(state))(asListRound(state), action),
    judge: (state, selection) => judgeInList(setupOf(state), asListRound(state), selection),
  }
}
