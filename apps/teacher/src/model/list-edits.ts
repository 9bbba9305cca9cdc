import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { InputError } from '@lexicade/engine-core/input-error'
import { LIST_LIMITS, type Entry, type WordList } from '@lexicade/word-data/word-list'
import { FIELDS, isBlankEntry, type Field } from './list-draft.ts'

/* Each edit gives a new list, or throws an `InputError` that names the limit it would pass. */

export interface Cell {
  row: number
  field: Field
}

export const BLANK_ENTRY: Entry = { term: '' }

function assertRowCount(count: number): void {
  if (count > LIST_LIMITS.entries) {
    throw new InputError(
      `A list holds at most ${LIST_LIMITS.entries} entries, and this would make ${count}.`,
    )
  }
}

/** Blank rows at the end are dropped, as the grid always shows a fresh one there. */
export function withEntries(list: WordList, entries: Entry[]): WordList {
  const count = entries.findLastIndex((entry) => FIELDS.some((field) => entry[field])) + 1
  assertRowCount(count)
  return { ...list, entries: count < entries.length ? entries.slice(0, count) : entries }
}

function withField(entry: Entry, { row, field }: Cell, text: string): Entry {
  if (field !== 'picture' && text.length > LIST_LIMITS[field]) {
    throw new InputError(
      `Row ${row + 1}: the ${field} would pass the limit of ${LIST_LIMITS[field]} characters.`,
    )
  }
  const changed = { ...entry, [field]: text }
  if (text === '' && field !== 'term') delete changed[field]
  return changed
}

export function setCells(list: WordList, cells: readonly (Cell & { text: string })[]): WordList {
  const entries = [...list.entries]
  for (const cell of cells) {
    while (entries.length < cell.row) entries.push(BLANK_ENTRY)
    entries[cell.row] = withField(entries[cell.row] ?? BLANK_ENTRY, cell, cell.text)
  }
  return withEntries(list, entries)
}

export function insertRow(list: WordList, row: number): WordList {
  if (row >= list.entries.length) return list
  return withEntries(list, spliced(list.entries, row, 0, BLANK_ENTRY))
}

export function deleteRow(list: WordList, row: number): WordList {
  return row < list.entries.length ? withEntries(list, spliced(list.entries, row, 1)) : list
}

export function moveRow(list: WordList, from: number, to: number): WordList {
  const [moved, other] = [list.entries[from], list.entries[to]]
  if (!moved || !other) return list
  return withEntries(list, replaced(replaced(list.entries, from, other), to, moved))
}

export const hasBothSides = ({ term, meaning = '' }: Entry): boolean =>
  term.trim() !== '' && meaning.trim() !== ''

/** An entry with only one side stays as it is, so a second swap always gives the list back. */
export function swapSides(list: WordList): WordList {
  if (!list.entries.some(hasBothSides) && !list.entries.every(isBlankEntry)) {
    throw new InputError('No word has a meaning yet, so there is nothing to swap.')
  }
  const entries = list.entries.map((entry, row) =>
    hasBothSides(entry)
      ? withField({ ...entry, meaning: entry.term }, { row, field: 'term' }, entry.meaning ?? '')
      : entry,
  )
  const { lang, meaningLang } = list
  return { ...list, entries, ...(meaningLang && { lang: meaningLang, meaningLang: lang }) }
}
