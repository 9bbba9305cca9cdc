import type { Step } from '@lexicade/engine-core/session'
import firstUrl from '@lexicade/word-data/data/english-v1.dawg?url'
import commonUrl from '@lexicade/word-data/data/english-v2-common.dawg?url'
import fullUrl from '@lexicade/word-data/data/english-v2.dawg?url'
import {
  loadDictionary,
  loadStagedDictionary,
  type Dictionary,
} from '@lexicade/word-data/dictionary'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { Action, RoundEvent, RoundState, Start } from '../rules/round-state.ts'
import { MIN_WORD_LENGTH } from '../rules/search.ts'
import type { Verdict } from '../rules/verdict.ts'

/** One edition's words, which may still be arriving. */
export interface Words {
  /** It grows in place. Boards are made from its common words, which are there from the start. */
  readonly dictionary: Dictionary
  readonly isComplete: ReadonlySignal<boolean>
  /** Downloads the rest, once. After a failure, the next call tries again. */
  complete(): Promise<void>
}

export type WordsOf = (start: Pick<Start, 'edition'>) => Words

function createWords(initial: Dictionary, load: () => Promise<Dictionary>): Words {
  const dictionary = { ...initial }
  const isComplete = signal(false)
  let loading: Promise<void> | undefined
  async function download(): Promise<void> {
    try {
      Object.assign(dictionary, await load())
      isComplete.value = true
    } catch (error) {
      loading = undefined
      throw error
    }
  }
  return { dictionary, isComplete, complete: () => (loading ??= download()) }
}

/** Resolves with the second edition's common words. The first edition has no word until complete. */
export async function loadWords(): Promise<WordsOf> {
  const { common, loadFull } = await loadStagedDictionary({ common: commonUrl, full: fullUrl })
  const first = createWords({ ...common, has: () => false }, () => loadDictionary(firstUrl))
  const second = createWords(common, loadFull)
  return ({ edition }) => (edition ? second : first)
}

/** Whether rare words could change it. A list refuses its own terms whatever the dictionary says. */
function needsRareWords(event: RoundEvent): boolean {
  if (event.type === 'hinted') return event.isRescue === true
  if (event.type !== 'refused' || event.word.length < MIN_WORD_LENGTH) return false
  return event.reason !== 'other-term' && event.reason !== 'synonym'
}

type Rules = Step<RoundState, Action, RoundEvent>

/** Defers any action whose outcome could be different once all the words have come. */
export function deferUntilSure(wordsOf: WordsOf, step: Rules): Rules {
  return (state, action) => {
    const outcome = step(state, action)
    const isSure =
      wordsOf(state.start).isComplete.peek() ||
      action.type === 'finish' ||
      (state.start.edition && !outcome.events.some(needsRareWords))
    return isSure ? outcome : { state, events: [{ type: 'deferred', action }] }
  }
}

/** Until all the words have come, one that is not known yet may still be tried. */
export function hedge({ isComplete }: Words, verdict: Verdict): Verdict {
  const { status, word, isUnfinished } = verdict
  const isUnknown = (status === 'unknown' || status === 'short') && word.length >= MIN_WORD_LENGTH
  return isUnknown && !isUnfinished && !isComplete.value ? { status: 'attempt', word } : verdict
}
