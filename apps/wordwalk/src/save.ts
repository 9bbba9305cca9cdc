import { openPupilSaves, type PupilSaves } from '@lexicade/classroom/pupils'
import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { randomStateSchema } from '@lexicade/engine-core/random'
import { mergeRounds, type RoundsFormat } from '@lexicade/engine-core/rounds'
import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import { countSchema } from '@lexicade/engine-core/versioned'
import type { Shell } from '@lexicade/ui-kit/context'
import * as v from 'valibot'
import type { LessonState, ProjectorState, RoundState, WarmUpState } from './rules/quiz.ts'
import { isSameDeck, type Deck } from './rules/review.ts'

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

export const roundsFormat: RoundsFormat<SavedLessons, RoundState> = {
  read: (saved) => saved.map(({ id, progress }) => [id, progress]),
  write: (_, rounds) =>
    rounds.flatMap(([id, progress]) => ('firstTries' in progress ? { id, progress } : [])),
  reach: (state) => ('firstTries' in state ? 2 * state.firstTries.length - state.missed.length : 0),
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
        mistakes: v.optional(v.record(v.string(), v.string())),
      }),
    }),
  ),
  initial: () => [],
  merge: (mine, theirs) => mergeRounds(roundsFormat, mine, theirs),
}

/** The latest changed first. */
export const reviewFormat: SaveFormat<Deck[]> = {
  name: 'review',
  version: 1,
  schema: v.array(
    v.object({
      pupil: v.number(),
      fingerprint: v.string(),
      title: v.string(),
      fragment: v.string(),
      cards: v.array(v.object({ item: countSchema, box: countSchema, due: isoDateSchema })),
    }),
  ),
  initial: () => [],
  merge: (mine, theirs) => [
    ...mine,
    ...theirs.filter((deck) => !mine.some((own) => isSameDeck(own, deck))),
  ],
}

/** The one class game that is on the projector, by its quiz's id. */
export const projectorFormat: SaveFormat<Record<string, ProjectorState>> = {
  name: 'projector',
  version: 1,
  schema: v.record(
    v.string(),
    v.object({
      index: v.pipe(v.number(), v.integer()),
      isRevealed: v.boolean(),
      scores: v.array(countSchema),
    }),
  ),
  initial: () => ({}),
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

/** The lesson that was left unfinished, for the portal's Continue: its title and its link. */
export type OpenLesson = { place?: [title: string, fragment: string] }

export const openLessonFormat: SaveFormat<OpenLesson> = {
  name: 'open-lesson',
  version: 1,
  schema: v.strictObject({ place: v.optional(v.tuple([v.string(), v.string()])) }),
  initial: () => ({}),
}

export interface Preferences {
  keepCardOpen: boolean
  /** Nothing is walked to, and no walk to Ms. Maya comes before a lesson. */
  answersFromCard?: boolean
}

export const preferencesFormat: SaveFormat<Preferences> = {
  name: 'preferences',
  version: 1,
  schema: v.object({ keepCardOpen: v.boolean(), answersFromCard: v.optional(v.boolean()) }),
  initial: () => ({ keepCardOpen: false }),
}

export interface Saves extends PupilSaves {
  warmUp: Store<WarmUpState>
  lessons: Save<SavedLessons>
  review: Store<Deck[]>
  projector: Store<Record<string, ProjectorState>>
  position: Store<SavedPosition>
  openLesson: Store<OpenLesson>
  preferences: Store<Preferences>
}

export const openSaves = (open: Shell['openSave']): Saves => ({
  warmUp: open(warmUpFormat),
  lessons: open(lessonProgressFormat),
  ...openPupilSaves(open),
  review: open(reviewFormat),
  projector: open(projectorFormat),
  position: open(positionFormat),
  openLesson: open(openLessonFormat),
  preferences: open(preferencesFormat),
})
