import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink, isLink, type LinkFormat } from '@lexicade/engine-core/link'
import { LessonSchema, type Lesson } from '../lessons/lesson.ts'
import { isOwnPicture, WordListSchema, type WordList } from '../lists/word-list.ts'
import { isWordList, type Material } from '../material.ts'

export type LinkedMaterial = { kind: 'ready'; id: string } | { kind: 'custom'; material: Material }

const maxBytes = 5_000_000

export const lessonLink: LinkFormat<Lesson> = {
  kind: 'lesson',
  version: 1,
  schema: LessonSchema,
  maxBytes,
}
export const listLink: LinkFormat<WordList> = {
  kind: 'list',
  version: 1,
  schema: WordListSchema,
  maxBytes,
}
export const readyLink = { kind: 'ready', version: 1 }

/** The fragment of a ready lesson's short, permanent link. */
export function readyFragment(id: string): string {
  return `#${readyLink.kind}=${readyLink.version}.${id}`
}

/** A fragment that holds the whole material, but for a teacher's own pictures. */
export function materialFragment(material: Material): Promise<string> {
  if (!isWordList(material)) return encodeLink(lessonLink, material)
  const entries = material.entries.map(({ picture, ...text }) =>
    picture && !isOwnPicture(picture) ? { ...text, picture } : text,
  )
  return encodeLink(listLink, { ...material, entries })
}

export function isMaterialLink(url: string): boolean {
  return [readyLink, lessonLink, listLink].some((format) => isLink(format, url))
}

/**
 * Reads a fragment or a whole address. Gives `undefined` when it names no material, and throws an
 * `InputError` when it is damaged, too large or too new.
 */
export async function readMaterialLink(url: string): Promise<LinkedMaterial | undefined> {
  if (!isLink(readyLink, url)) {
    const material = (await decodeLink(lessonLink, url)) ?? (await decodeLink(listLink, url))
    return material && { kind: 'custom', material }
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
