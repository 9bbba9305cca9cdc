import type { Course } from '@lexicade/classroom/course'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { isWordList } from '@lexicade/word-data/material'
import { planList } from './list-plan.ts'
import type { Plan } from './plan.ts'
import { planQuestions } from './question-plan.ts'

/** `seed` gives each pupil their own order of tasks. */
export function planCourse({ material, items, options }: Course, seed: string | number): Plan {
  const shuffler = createRandom(seedRandom(seed))
  return isWordList(material)
    ? planList(material, items, options, shuffler)
    : planQuestions(material, items, options, shuffler)
}
