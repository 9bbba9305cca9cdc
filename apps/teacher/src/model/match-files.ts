import type { Entry } from '@lexicade/word-data/word-list'
import { addTo } from './groups.ts'
import { fold } from './search.ts'

export interface FileMatches<File> {
  /** Each file that is used, with the rows that it goes to. */
  matched: Map<File, number[]>
  /** The files that name no entry, or one that a better name took. */
  unmatched: File[]
}

const ARTICLE = /^(an?|the|to|el|la|los|las|les?|der|die|das|il) /
const NUMBERING = /^\d+ ?|( copy)? ?\d*$/g

const squeeze = (text: string): string => text.replaceAll(' ', '')

/** The ways to compare a name with a word, strictest first: "año" and "ano" can both be in a list. */
const READINGS: readonly ((text: string) => string)[] = [
  (text) =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/[\s_-]/g, ''),
  (text) => squeeze(fold(text)),
  (text) => squeeze(fold(text.replace(/\(.*?\)/g, '')).replace(ARTICLE, '')),
]

const stemOf = (name: string): string => name.replace(/\.\w{2,5}$/, '')
const withoutNumbering = (name: string): string => fold(stemOf(name)).replace(NUMBERING, '')

/** Matches files such as `03_Living-Room (2).JPG` to entries, by the term or else the meaning. */
export function matchFiles<File extends { name: string }>(
  files: readonly File[],
  entries: readonly Entry[],
): FileMatches<File> {
  const fileOfRow = new Map<number, File>()
  const used = new Set<File>()
  for (const nameOf of [stemOf, withoutNumbering]) {
    for (const side of ['term', 'meaning'] as const) {
      for (const read of READINGS) {
        // Reversed, so that the first of two files with one name is the one that stays.
        const free = files.filter((file) => !used.has(file)).reverse()
        const byName = new Map(free.map((file) => [read(nameOf(file.name)), file]))
        byName.delete('')
        entries.forEach((entry, row) => {
          const file = !fileOfRow.has(row) && byName.get(read(entry[side] ?? ''))
          if (!file) return
          fileOfRow.set(row, file)
          used.add(file)
        })
      }
    }
  }
  const matched = new Map<File, number[]>()
  for (const [row, file] of fileOfRow) addTo(matched, file, row)
  return { matched, unmatched: files.filter((file) => !used.has(file)) }
}
