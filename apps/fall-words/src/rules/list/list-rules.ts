import { fallingFormOf, faultOf, withPlainMarks } from '@lexicade/classroom/fit/falling-letters'
import {
  resultOf,
  startTally,
  tallySchema,
  withDone,
  withHint,
  withMiss,
} from '@lexicade/classroom/tally'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { silently, type Outcome } from '@lexicade/engine-core/session'
import { countSchema } from '@lexicade/engine-core/versioned'
import { findDistractors } from '@lexicade/word-data/distractors'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { checkSpelling, isSpelledRight, type Spelling } from '@lexicade/word-data/spelling'
import type { WordList } from '@lexicade/word-data/word-list'
import * as v from 'valibot'
import { MAX_CHARACTERS } from '../../sim/line.ts'

/** The first letter, and then the word. */
export const MAX_HINTS = 2

const typedSchema = v.pipe(v.string(), v.maxLength(MAX_CHARACTERS))

const listRoundSchema = v.object({
  tally: tallySchema,
  /** The entry on the stage. */
  item: countSchema,
  /** Goes up by one for each word, and picks its stage. */
  turn: countSchema,
  phase: v.picklist(['spelling', 'aiming', 'landed']),
  typed: typedSchema,
  /** The last misspelling of this word. */
  slip: v.optional(typedSchema),
  hints: countSchema,
})

/** A pupil's way through a word list. The aim and the fall are not kept: a reload hangs the word again. */
export type ListRound = v.InferOutput<typeof listRoundSchema>

export type ListAction =
  | { type: 'write'; text: string }
  | { type: 'check' | 'hint' | 'land' | 'next' }

export type ListEvent = { type: 'written' | 'erased' | 'spelled' | 'misspelled' | 'hinted' }

type Result = Outcome<ListRound, ListEvent>

export interface ListRules {
  start(seed: string): ListRound
  resume(saved: unknown): ListRound | undefined
  step(state: ListRound, action: ListAction): Result
  resultOf(state: ListRound): ItemResult[] | undefined
  mark(item: number, typed: string): Spelling
  /** The word that falls: the right spelling that the pupil gave, or until then the entry's own. */
  wordOf(state: ListRound): string
}

const NEW_WORD = { phase: 'spelling', typed: '', slip: undefined, hints: 0 } as const

/** `items` are the entries to play, each of which can fall. */
export function createListRules(list: WordList, items: readonly number[]): ListRules {
  const { synonyms } = findDistractors(list)

  function mark(item: number, typed: string): Spelling {
    const [term, ...others] = synonyms(item)
    return checkSpelling(withPlainMarks(typed), [
      withPlainMarks(term),
      ...others.map(withPlainMarks),
    ])
  }

  function check(state: ListRound): Result {
    const { tally, item, typed } = state
    if (typed.trim() === '') return silently(state)
    if (isSpelledRight(mark(item, typed))) {
      return { state: { ...state, phase: 'aiming' }, events: [{ type: 'spelled' }] }
    }
    const missed = { ...state, slip: typed, tally: withMiss(tally, item, typed) }
    return { state: missed, events: [{ type: 'misspelled' }] }
  }

  function hint(state: ListRound): Result {
    const hints = state.hints + 1
    if (hints > MAX_HINTS) return silently(state)
    const tally = withHint(state.tally, state.item, hints === MAX_HINTS)
    return { state: { ...state, tally, hints }, events: [{ type: 'hinted' }] }
  }

  function write(state: ListRound, text: string): Result {
    const typed = text.trimStart().slice(0, MAX_CHARACTERS)
    if (typed === state.typed) return silently(state)
    const type = typed.length < state.typed.length ? 'erased' : 'written'
    return { state: { ...state, typed }, events: [{ type }] }
  }

  function next(state: ListRound): ListRound {
    if (resultOf(state.tally)) return state
    const tally = withDone(state.tally, state.item)
    const [item] = tally.queue
    if (item === undefined) return { ...state, tally }
    return { ...NEW_WORD, tally, item, turn: state.turn + 1 }
  }

  return {
    mark,
    start(seed) {
      const random = createRandom(seedRandom(seed))
      const tally = startTally(random.shuffle(items))
      return { ...NEW_WORD, tally, item: tally.queue[0] ?? 0, turn: random.int(0, 999) }
    },
    resume(saved) {
      if (!v.is(listRoundSchema, saved)) return undefined
      const { queue, results } = saved.tally
      const named = [saved.item, ...queue, ...results.map(({ item }) => item)]
      return named.every((item) => items.includes(item)) ? saved : undefined
    },
    step(state, action) {
      const { phase } = state
      if (phase === 'landed') return silently(action.type === 'next' ? next(state) : state)
      if (phase === 'aiming') {
        return silently(action.type === 'land' ? { ...state, phase: 'landed' } : state)
      }
      if (action.type === 'write') return write(state, action.text)
      if (action.type === 'check') return check(state)
      return action.type === 'hint' ? hint(state) : silently(state)
    },
    resultOf: ({ tally }) => resultOf(tally),
    wordOf({ item, phase, typed }) {
      const given = phase !== 'spelling' && mark(item, typed).wanted
      if (given && !faultOf(given)) return given
      return fallingFormOf(list.entries[item]?.term ?? '') ?? ''
    },
  }
}
