import { isOwnPicture, type Entry, type WordList } from '@lexicade/word-data/word-list'
import { tidyTitle } from '@lexicade/word-data/write-lesson'

export const TEXT_FIELDS = ['term', 'meaning', 'example', 'group'] as const
export const FIELDS = [...TEXT_FIELDS, 'picture'] as const

export type TextField = (typeof TEXT_FIELDS)[number]
export type Field = (typeof FIELDS)[number]

/** In a draft, a teacher's own picture is this, then the id of the picture's record. */
export const OWN_PICTURE_PREFIX = 'own:'

export const blankList = (): WordList => ({ title: '', lang: 'en', entries: [] })

export const isBlankEntry = (entry: Entry): boolean =>
  FIELDS.every((field) => !entry[field]?.trim())

export const lacksTerm = (entry: Entry): boolean => !entry.term.trim() && !isBlankEntry(entry)

export const hasOwnPicture = ({ picture = '' }: Entry): boolean => isOwnPicture(picture)

export const isEnglish = (language: string): boolean => /^en(-|$)/i.test(language)

/** The entry's English word, on whichever side that is. */
export function englishOf({ lang, meaningLang = lang }: WordList, entry: Entry): string {
  if (isEnglish(lang)) return entry.term.trim()
  return isEnglish(meaningLang) ? (entry.meaning?.trim() ?? '') : ''
}

export function mapPictures(
  list: WordList,
  change: (picture: string) => string | undefined,
): WordList {
  const entries = list.entries.map(({ picture: old, ...text }) => {
    const picture = old && change(old)
    return picture ? { ...text, picture } : text
  })
  return { ...list, entries }
}

/** A typed entry as the readers would give it: trimmed, with no blank field. */
export function tidyEntry(entry: Entry): Entry {
  const tidy: Entry = { term: '' }
  for (const field of FIELDS) {
    const text = field === 'picture' ? entry.picture : tidyTitle(entry[field] ?? '')
    if (text) tidy[field] = text
  }
  return tidy
}

/** The entries that pupils would get; `undefined` while there are none, or one lacks its term. */
export function finishEntries(draft: WordList): Entry[] | undefined {
  const entries = draft.entries.map(tidyEntry).filter((entry) => !isBlankEntry(entry))
  return entries.length === 0 || entries.some(lacksTerm) ? undefined : entries
}
