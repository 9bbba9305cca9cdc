import type { IsoDate } from '@lexicade/engine-core/calendar'
import { seedRandom } from '@lexicade/engine-core/random'
import { PLAY_SUFFIX, type Play } from '@lexicade/engine-core/route'
import type { ItemResult } from '@lexicade/word-data/item-result'
import type { Result } from '@lexicade/word-data/result'
import type { Assignment } from '../material/assignment.ts'
import { isSameAttempt, MAX_ATTEMPTS } from '../pupils/attempts.ts'

export interface FinishedRound {
  assignment: Assignment
  results: readonly ItemResult[]
  play: Play
}

/** A teacher's test play, a pupil's practice and a round that asked nothing are not handed in. */
export const canHandIn = ({ assignment, play, results }: FinishedRound): boolean =>
  play !== 'test' && results.length > 0 && !assignment.course.options.only

/** The round's result. Its date and number are kept, so that handing it in twice gives the same one. */
export function stampResult(
  { assignment, results, play }: FinishedRound,
  game: string,
  today: IsoDate,
): Result {
  const { course, register, pupil } = assignment
  const own = {
    key: assignment.key + PLAY_SUFFIX[play],
    answers: seedRandom(JSON.stringify([results, play === 'replay' && today]))[0] ?? 0,
  }
  register.attempts.update((all) =>
    all.some((each) => isSameAttempt(each, own))
      ? all
      : [...all, { ...own, date: today }].slice(-MAX_ATTEMPTS),
  )
  const alike = register.attempts.state.peek().filter(({ key }) => key === own.key)
  const place = alike.findIndex((each) => isSameAttempt(each, own))
  return {
    pupil: register.nameOf(pupil) ?? '',
    pupilId: pupil,
    material: course.fingerprint,
    title: course.material.title,
    game,
    ...(course.options.mode === 'test' && { isTest: true }),
    attempt: play === 'first' ? 1 : 2 + place,
    date: alike[place]?.date ?? today,
    items: [...results],
  }
}
