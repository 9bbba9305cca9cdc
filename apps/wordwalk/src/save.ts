import { randomStateSchema } from '@lexicade/engine-core/random'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { countStars, type LessonProgress } from './rules/lesson-rules.ts'
import type { StarterProgress } from './rules/starter-rules.ts'

/** Room for 300 lessons of ten questions, or 19 of the largest. */
const MAX_LESSONS_CHARACTERS = 60_000

const coordinate = v.pipe(v.number(), v.finite())

export const starterFormat: SaveFormat<StarterProgress> = {
  name: 'progress',
  version: 1,
  schema: v.object({ stars: countSchema }),
  initial: () => ({ stars: 0 }),
  merge: (mine, theirs) => ({ stars: Math.max(mine.stars, theirs.stars) }),
}

/** Most recently played first. `id` comes from `attemptId`. */
export type SavedLessons = { id: string; progress: LessonProgress }[]

/** The attempts at a lesson are told apart by when they began. Those from before that was kept have 0. */
export function attemptId(fingerprint: string, startedAt: number): string {
  return startedAt === 0 ? fingerprint : `${fingerprint}/${startedAt}`
}

/** Each pupil's progress in one lesson, most recently played first. */
export function attemptsAt(
  saved: SavedLessons,
  fingerprint: string,
): { startedAt: number; progress: LessonProgress }[] {
  return saved.flatMap(({ id, progress }) => {
    const [lesson, startedAt = 0] = id.split('/')
    return lesson === fingerprint ? [{ startedAt: Number(startedAt), progress }] : []
  })
}

/** Puts a lesson first, and forgets those played longest ago once the save is full. */
export function withLesson(
  saved: SavedLessons,
  id: string,
  progress: LessonProgress,
): SavedLessons {
  let characters = 0
  return [{ id, progress }, ...saved.filter((entry) => entry.id !== id)].filter((entry) => {
    characters += JSON.stringify(entry).length
    return characters <= MAX_LESSONS_CHARACTERS
  })
}

function mergeLessons(mine: SavedLessons, theirs: SavedLessons): SavedLessons {
  const reach = (progress: LessonProgress): number =>
    progress.firstTries.length + countStars(progress)
  const furthest = new Map<string, LessonProgress>()
  for (const { id, progress } of [...mine, ...theirs]) {
    const known = furthest.get(id)
    if (!known || reach(progress) > reach(known)) furthest.set(id, progress)
  }
  return Array.from(furthest, ([id, progress]) => ({ id, progress }))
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
  merge: mergeLessons,
}

/** Where the pupil last stood, and in which quiz. */
export interface SavedPlace {
  quiz: string
  x: number
  z: number
}

export const placeFormat: SaveFormat<SavedPlace> = {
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
