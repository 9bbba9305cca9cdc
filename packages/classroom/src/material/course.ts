import { InputError } from '@lexicade/engine-core/input-error'
import { seedRandom } from '@lexicade/engine-core/random'
import { needsPractice, type ItemResult } from '@lexicade/word-data/item-result'
import type { Lesson } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import {
  createResultCodec,
  ENTRY_MARKS,
  lessonFingerprint,
  lessonToMark,
} from '@lexicade/word-data/result-code'
import { formatRunOptions, type RunOptions } from '@lexicade/word-data/run-options'
import type { Fit } from '../fit/fit.ts'

/** Some material, as one link runs it. */
export interface Course<Kind extends Material = Material> {
  material: Kind
  options: RunOptions
  /** What its answers are marked against. */
  marked: Lesson
  /** Names the material, however it is run. */
  fingerprint: string
  /** Begins with the fingerprint, and differs wherever the tasks do. */
  id: string
  /** The entries or questions that it covers. */
  items: readonly number[]
}

function findVariant(material: Material, options: RunOptions): string {
  const { mode, activities, only, hasFire } = options
  // A question is the same task whether it is walked to or not.
  if (!isWordList(material)) return formatRunOptions({ mode, only })
  const extras = material.entries.map(({ example, group, picture }) => [
    example,
    group,
    Boolean(picture),
  ])
  return JSON.stringify(extras) + formatRunOptions({ mode, activities, only, hasFire })
}

export function createCourse<Kind extends Material>(
  material: Kind,
  options: RunOptions = {},
): Course<Kind> {
  const marked = lessonToMark(material)
  const fingerprint = lessonFingerprint(marked)
  const variant = findVariant(material, options)
  const hash = Math.abs(seedRandom(variant)[0] ?? 0).toString(36)
  const items = [...marked.questions.keys()].filter((item) => options.only?.includes(item) ?? true)
  if (items.length === 0) throw new InputError('This link names nothing that is in its lesson.')
  const id = variant ? `${fingerprint}-${hash}` : fingerprint
  return { material, options, marked, fingerprint, id, items }
}

/** Those of a course's entries that a game can play. Throws an `InputError` if there are none. */
export function playableItems(
  { items }: Course,
  { usable, problem }: Pick<Fit, 'usable' | 'problem'>,
): number[] {
  if (problem) throw new InputError(problem)
  const playable = items.filter((item) => usable.includes(item))
  if (playable.length === 0)
    throw new InputError('This game cannot use any of the words in this link.')
  return playable
}

/** The short code that a pupil can hand in on paper. Practising a part of the material gives none. */
export function resultCodeOf(
  { material, marked, options }: Course,
  results: readonly ItemResult[],
): string | undefined {
  if (options.only) return undefined
  const marks = marked.questions.map((): number => ENTRY_MARKS.unasked)
  for (const result of results) {
    const mark = ENTRY_MARKS[needsPractice(result) ? 'missed' : 'right']
    marks[result.item] = isWordList(material) ? mark : (result.choice ?? -1)
  }
  return createResultCodec(marked).encode(marks)
}
