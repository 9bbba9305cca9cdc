import { isIsoDate, type IsoDate } from '@lexicade/engine-core/calendar'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { type Draft, sortBoard } from './draft.ts'

const KINDS = ['theme', 'holiday', 'false']

/** One line of `composed-boards.txt`. */
export interface Composition {
  readonly date: IsoDate
  readonly kind: string
  /** The theme, or the title of the false group. */
  readonly name: string
  readonly categoryIds: readonly string[]
}

export function parseComposition(line: string): Composition {
  const [date = '', kind = '', name = '', ids = ''] = line.split('|').map((field) => field.trim())
  const categoryIds = ids.split(/\s+/)
  if (
    !isIsoDate(date) ||
    !KINDS.includes(kind) ||
    name === '' ||
    categoryIds.length !== GROUP_COUNT
  ) {
    throw new Error(
      `“${line}” should read: date | theme, holiday or false | name | ${GROUP_COUNT} category ids.`,
    )
  }
  return { date, kind, name, categoryIds }
}

/** Each category gives its first four members, and its very first to the false group. */
export function compose({ date, kind, name, categoryIds }: Composition, index: BankIndex): Draft {
  const groups = categoryIds.map((id) => {
    const category = index.categories.find((each) => each.id === id)
    if (!category) throw new Error(`${date}: there is no category “${id}”.`)
    return { category, words: category.members.slice(0, GROUP_SIZE) }
  })
  const board = sortBoard(groups)
  if (kind !== 'false') return { board, theme: name }
  const words = groups.flatMap((group) => group.words.slice(0, 1)).toSorted()
  return { board, falseGroup: { title: name, words } }
}
