// The shapes that a file reader reports. They match those of `@lexicade/word-data`.

export interface Option {
  value: string
  label: string
}

export interface Ambiguity {
  id: string
  question: string
  options: readonly Option[]
  chosen: string
}

export interface Table {
  rows: readonly { number: number; cells: readonly string[] }[]
  /** The header's row number. */
  header: number | undefined
  /** One for each column. */
  roles: readonly string[]
  options: readonly Option[]
}

/** What a reader saw. A result has these fields, and an error may have them. */
export interface Findings {
  ambiguities?: readonly Ambiguity[] | undefined
  table?: Table | undefined
  warnings?: readonly string[] | undefined
  skipped?: readonly { row: number; reason: string }[] | undefined
}
