import type { Lesson } from '@lexicade/word-data/lesson'
import type { Material } from '@lexicade/word-data/material'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { lessonToMark } from '@lexicade/word-data/result-code'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import type { Library, Playable } from './library.ts'

const lessons = new WeakMap<Material, Lesson>()

/** The lesson that a material's result codes are read against; the same object each time. */
function markedAs(material: Material): Lesson {
  const lesson = lessons.get(material) ?? lessonToMark(material)
  lessons.set(material, lesson)
  return lesson
}

/** The ready material as it is now, then as it was released before. */
export const readyVersions = (): Lesson[] => [
  ...READY_LESSONS.map(({ material }) => markedAs(material)),
  ...RETIRED_LESSONS.map(({ lesson }) => lesson),
]

/** Every version of the teacher's own that a code may belong to, the present ones first. */
export function ownVersions({ items, versions, finish }: Library): Lesson[] {
  const present = [...items.all.value.values()].flatMap(({ draft }) => finish(draft) ?? [])
  return [...present.map(markedAs), ...versions.all.value.values()]
}

/** Call it whenever material may reach pupils. */
export function rememberShared(
  library: Library,
  { isReady, material }: Omit<Playable, 'id'>,
): void {
  if (!isReady) library.keepVersions([markedAs(material)])
}
