import { suggestPicture } from '@lexicade/word-data/picture-search'
import type { WordList } from '@lexicade/word-data/word-list'
import { englishOf } from './list-draft.ts'
import { fold } from './search.ts'

/**
 * Pictures for the entries that have none. No picture is used twice, as it would then have two right
 * answers: it goes to the word that it is named after, or else to the first.
 */
export function suggestPictures(list: WordList): { row: number; picture: string }[] {
  const taken = new Set(list.entries.map(({ picture }) => picture))
  const rows = new Map<string, number>()
  list.entries.forEach((entry, row) => {
    const word = englishOf(list, entry)
    const picture = entry.picture ? undefined : suggestPicture(word)
    if (!picture || taken.has(picture)) return
    if (!rows.has(picture) || fold(word) === fold(picture)) rows.set(picture, row)
  })
  return Array.from(rows, ([picture, row]) => ({ row, picture }))
}
