import { randomStateSchema } from '@lexicade/engine-core/random'
import { mergeRounds, type RoundsFormat } from '@lexicade/engine-core/rounds'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { countStars, type LessonState } from './rules/lesson-rules.ts'
import type { RoundState, WarmUpState } from './rules/quiz.ts'

const coordinate = v.pipe(v.number(), v.finite())

export const warmUpFormat: SaveFormat<WarmUpState> = {
  name: 'progress',
  version: 1,
  schema: v.object({ stars: countSchema }),
  initial: () => ({ stars: 0 }),
  merge: (mine, theirs) => ({ stars: Math.max(mine.stars, theirs.stars) }),
}

/** Most recently played first. `id` is the round's key. */
export type SavedLessons = { id: string; progress: LessonState }[]

/** One pupil's round of a lesson. `startedAt` is in milliseconds since 1970, or 0 if it is not known. */
export interface Attempt {
  key: string
  startedAt: number
  state: LessonState
}

/** Most recently played first. A key is the lesson's fingerprint, then `/` and when it began. */
export function attemptsAt(saved: SavedLessons, fingerprint: string): Attempt[] {
  return saved.flatMap(({ id: key, progress: state }) => {
    const [lesson, startedAt = 0] = key.split('/')
    return lesson === fingerprint ? [{ key, startedAt: Number(startedAt), state }] : []
  })
}

export function newAttemptKey(saved: SavedLessons, fingerprint: string): string {
  const taken = attemptsAt(saved, fingerprint).map(({ startedAt }) => startedAt + 1)
  return `${fingerprint}/${Math.max(Date.now(), ...taken)}`
}

export const roundsFormat: RoundsFormat<SavedLessons, RoundState> = {
  read: (saved) => saved.map(({ id, progress }) => [id, progress]),
  write: (_, rounds) =>
    rounds.flatMap(([id, progress]) => ('stars' in progress ? [] : { id, progress })),
  reach: (state) => ('stars' in state ? state.stars : state.firstTries.length + countStars(state)),
  // A finished round holds a code that may not have been handed in, so none is evicted early.
  isOver: () => false,
  maxIdle: 0,
}

export const lessonProgressFormat: SaveFormat<SavedLessons> = {
  name: 'lesson-progress',
  version: 1,
  schema: v.array(
    v.object({
      id: v.string(),
      progress: v.object({
        firstTries: v.array(countSchema),
        missed: v.array(countSchema),
        random: randomStateSchema,
      }),
    }),
  ),
  initial: () => [],
  merge: (mine, theirs) => mergeRounds(roundsFormat, mine, theirs),
}

/** Where the pupil last stood, and the key of the round that was in play. */
export interface SavedPosition {
  quiz: string
  x: number
  z: number
}

export const positionFormat: SaveFormat<SavedPosition> = {
  name: 'place',
  version: 1,
  schema: v.object({ quiz: v.string(), x: coordinate, z: coordinate }),
  initial: () => ({ quiz: '', x: 0, z: 0 }),
}

export interface Preferences {
  keepCardOpen: boolean
}

export const preferencesFormat: SaveFormat<Preferences> = {
  name: 'preferences',
  version: 1,
  schema: v.object({ keepCardOpen: v.boolean() }),
  initial: () => ({ keepCardOpen: false }),
}
