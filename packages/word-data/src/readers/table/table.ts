import type { Row } from '../../files/table.ts'
import type { Guesses, Role } from './roles.ts'

/** Cells, with whatever their source says about them. */
export interface Table {
  rows: Row[]
  /** The header's row number. */
  header?: number | 'none'
  known?: Guesses
  /** Its first two columns are the two sides of a card, whatever else it has. */
  isCards?: boolean
  /** It was typed, so a meaning may run on to the next line. */
  isTyped?: boolean
}

/** The rows below the header, and what each column holds. */
export interface Columns {
  rows: Row[]
  roles: Role[]
  /** The header's cells. */
  names: string[]
}

export function cellOf({ roles }: Columns, row: Row | undefined, role: Role): string {
  return row?.cells[roles.indexOf(role)] ?? ''
}
