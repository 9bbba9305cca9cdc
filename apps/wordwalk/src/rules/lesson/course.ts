import { InputError } from '@lexicade/engine-core/input-error'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Lesson } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { lessonFingerprint, lessonToMark } from '@lexicade/word-data/result-code'
import { formatRunOptions, type RunOptions } from '@lexicade/word-data/run-options'
import { planList } from './list-plan.ts'
import type { Plan } from './plan.ts'
import { planQuestions } from './question-plan.ts'

/** Some material, as one link runs it. */
export interface Course {
  material: Material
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

function findVariant(material: Material, { mode, activities, only }: RunOptions): string {
  // A question is the same task whether it is walked to or not.
  if (!isWordList(material)) return formatRunOptions({ mode, only })
  const extras = material.entries.map(({ example, picture }) => [example, Boolean(picture)])
  return JSON.stringify(extras) + formatRunOptions({ mode, activities, only })
}

export function createCourse(material: Material, options: RunOptions = {}): Course {
  const marked = lessonToMark(material)
  const fingerprint = lessonFingerprint(marked)
  const variant = findVariant(material, options)
  const hash = Math.abs(seedRandom(variant)[0] ?? 0).toString(36)
  const items = [...marked.questions.keys()].filter((item) => options.only?.includes(item) ?? true)
  if (items.length === 0) throw new InputError('This link names nothing that is in its lesson.')
  const id = variant ? `${fingerprint}-${hash}` : fingerprint
  return { material, options, marked, fingerprint, id, items }
}

/** `seed` gives each pupil their own order of tasks. */
export function planCourse({ material, items, options }: Course, seed: string | number): Plan {
  const shuffler = createRandom(seedRandom(seed))
  return isWordList(material)
    ? planList(material, items, options, shuffler)
    : planQuestions(material, items, options, shuffler)
}
