export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number
  cells: string[]
}

export interface Sheet {
  name: string
  /** Blank rows are left out. */
  rows: Row[]
  /** It is past the limit on cells, so `rows` holds only its start. `chooseSheet` refuses it. */
  isTooLarge?: boolean
}

/** Columns further right cannot belong to a question or a group. */
export const MAX_COLUMNS = 100

/** A spreadsheet runs this as a formula. Leading apostrophes match, so escaping is reversible. */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@＝＋－＠]/

function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && LOOKS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell
}

/** The line of dashes under the header of a Markdown table. */
function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell))
}

export function toRows<Cell>(
  grid: readonly (readonly Cell[])[],
  toText: (cell: Cell) => string,
): Row[] {
  const read = (cell: Cell): string => unescapeFormula(toText(cell))
  return grid
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.slice(0, MAX_COLUMNS).map(read),
    }))
    .filter(({ cells }) => cells.some(Boolean) && !isRule(cells))
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(Boolean)
}

/** Exports put their date and source in rows such as “# Exported: …”. */
export function isComment({ cells }: Row): boolean {
  return cells[0]?.startsWith('# ') ?? false
}

/** The fraction of `items` that pass `test`; 0 when there are none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
