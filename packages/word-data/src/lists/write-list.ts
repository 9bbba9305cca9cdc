import { writeCsv } from '../files/csv.ts'
import { isOwnPicture, type WordList } from './word-list.ts'

const ENTRY_COLUMNS = ['Term', 'Meaning', 'Example', 'Group', 'Picture']
const LIST_COLUMNS = ['List title', 'Term language', 'Meaning language', 'Teaching card']

export function writeListJson(list: WordList): string {
  return `${JSON.stringify(list, undefined, 2)}\n`
}

/** Leaves out a teacher's own pictures, which are too long for a spreadsheet's cell. */
export function writeListCsv(list: WordList): Promise<string> {
  const about = [list.title, list.lang, list.meaningLang ?? '', list.intro ?? '']
  const rows = list.entries.map(
    ({ term, meaning = '', example = '', group = '', picture = '' }) => [
      term,
      meaning,
      example,
      group,
      isOwnPicture(picture) ? '' : picture,
    ],
  )
  return writeCsv([
    [...ENTRY_COLUMNS, ...LIST_COLUMNS],
    ...rows.map((cells, at) => [...cells, ...about.map((text) => (at === 0 ? text : ''))]),
  ])
}
