import { assertFileSize } from '@lexicade/word-data/file-limits'
import { materialFragment } from '@lexicade/word-data/material-link'

/** The fragment that plays a lesson file. Throws an `InputError` for one that cannot be read. */
export async function lessonFileFragment(file: File): Promise<string> {
  const { readLesson } = await import('@lexicade/word-data/read-lesson')
  assertFileSize(file.size)
  const { lesson } = await readLesson(await file.arrayBuffer(), { name: file.name })
  return materialFragment(lesson)
}
