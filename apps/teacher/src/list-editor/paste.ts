import { InputError } from '@lexicade/engine-core/input-error'
import { countOf } from '@lexicade/engine-core/wording'
import type { Shell } from '@lexicade/ui-kit/context'
import { isWordList } from '@lexicade/word-data/material'
import { isShippedPicture } from '@lexicade/word-data/picture-search'
import { readMaterialInWorker } from '@lexicade/word-data/read-in-worker'
import type { WordList } from '@lexicade/word-data/word-list'
import { isBlankEntry } from '../model/list-draft.ts'
import type { Cell } from '../model/list-edits.ts'
import { parseCells, pasteCells } from '../model/paste-cells.ts'
import type { Grid } from './grid.ts'

const MAX_NAMED_CELLS = 5

/** The list that the importer makes of headed columns or typed pairs, if it has no doubts. */
async function readWholeList(text: string): Promise<WordList | undefined> {
  try {
    const { material, skipped, warnings, table } = await readMaterialInWorker(text)
    const isPlainCells = text.includes('\t') && table?.header === undefined
    const isSure = skipped.length + warnings.length === 0 && !isPlainCells
    return isSure && isWordList(material) ? material : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function describeLeftOut(cells: string[]): string {
  const named = cells.slice(0, MAX_NAMED_CELLS).map((text) => `“${text.slice(0, 40)}”`)
  const more = cells.length > named.length ? ' and more' : ''
  return `The paste had ${countOf(cells.length, 'cell')} with no column to go in: ${named.join(', ')}${more}.`
}

/** Pastes many cells at `start`. Into an empty list, a heading row names the columns. */
export async function pasteInto(
  grid: Grid,
  start: Cell,
  text: string,
  messages: Shell['messages'],
): Promise<void> {
  const isEmpty = (): boolean => grid.drafts.draft.peek().entries.every(isBlankEntry)
  const whole = start.field === 'term' && isEmpty() ? await readWholeList(text) : undefined
  if (whole && isEmpty()) {
    const { lang, meaningLang, entries } = grid.pictures.toDraft(whole) as WordList
    const namesLanguages = lang !== 'en' || meaningLang !== undefined
    grid.edit((list) => ({ ...list, entries, ...(namesLanguages && { lang, meaningLang }) }))
    return messages.toast(`Pasted ${countOf(entries.length, 'word')}.`)
  }
  const cells = await parseCells(text)
  const { list, leftOut } = pasteCells(grid.drafts.draft.peek(), start, cells, isShippedPicture)
  grid.edit(() => list)
  if (leftOut.length > 0) messages.notice(describeLeftOut(leftOut))
  else messages.toast(`Pasted ${countOf(cells.length, 'row')}.`)
}
