import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink, isLink, type LinkFormat } from '@lexicade/engine-core/link'
import { assertFileSize } from '@lexicade/word-data/file-limits'
import { LessonSchema, type Lesson } from '@lexicade/word-data/lesson'

export type LinkedLesson = { kind: 'ready'; id: string } | { kind: 'custom'; lesson: Lesson }

export const lessonLink: LinkFormat<Lesson> = {
  kind: 'lesson',
  version: 1,
  schema: LessonSchema,
  maxBytes: 5_000_000,
}

export const readyLink = { kind: 'ready', version: 1 }

/** The fragment of a ready lesson's short, permanent link. */
export function readyLessonFragment(id: string): string {
  return `#${readyLink.kind}=${readyLink.version}.${id}`
}

/** A fragment that holds the whole lesson. */
export function customLessonFragment(lesson: Lesson): Promise<string> {
  return encodeLink(lessonLink, lesson)
}

export function isLessonLink(url: string): boolean {
  return isLink(readyLink, url) || isLink(lessonLink, url)
}

/**
 * Reads a fragment or a whole address. Gives `undefined` when it names no lesson, and throws an
 * `InputError` when it is damaged, too large or too new.
 */
export async function readLessonLink(url: string): Promise<LinkedLesson | undefined> {
  if (!isLink(readyLink, url)) {
    const lesson = await decodeLink(lessonLink, url)
    return lesson && { kind: 'custom', lesson }
  }
  // Pupils type these from the board, and sentences leave a full stop behind them.
  const [, version, id] = /#ready=(\d{1,6})\.([\w-]{1,80})/.exec(url) ?? []
  if (!id) throw new InputError('This lesson link is cut short. Ask for the whole link again.')
  if (Number(version) > readyLink.version) {
    throw new InputError(
      'This lesson link needs a newer version. Close the game and open it again.',
    )
  }
  return { kind: 'ready', id: id.toLowerCase() }
}

/** The fragment that plays a lesson file. Throws an `InputError` for one that cannot be read. */
export async function lessonFileFragment(file: File): Promise<string> {
  const { readLesson } = await import('@lexicade/word-data/read-lesson')
  assertFileSize(file.size)
  const { lesson } = await readLesson(await file.arrayBuffer(), { name: file.name })
  return customLessonFragment(lesson)
}
