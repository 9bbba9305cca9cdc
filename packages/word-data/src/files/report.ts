export interface SkippedRow {
  /** The spreadsheet row, the line of text, or the position in a JSON list, counted from 1. */
  row: number
  reason: string
}

export interface Ambiguity {
  id: 'encoding' | 'sheet' | 'separator' | 'layout' | 'answers' | 'answer-column'
  question: string
  options: { value: string; label: string }[]
  /** The option that this reading used. */
  chosen: string
  /** False while `chosen` is only the reader's best guess. */
  decided: boolean
}

/** An option's `value` for each ambiguity that the person has settled. */
export type Decisions = Partial<Record<Ambiguity['id'], string>>

/** Collects a reader's warnings, skipped rows and ambiguities. */
export interface Report {
  warnings: string[]
  skipped: SkippedRow[]
  ambiguities: Ambiguity[]
  /** Records an ambiguity. Returns the person's decision, or else the first option. */
  choose<Option extends Ambiguity['options'][number]>(
    id: Ambiguity['id'],
    question: string,
    options: readonly [Option, ...Option[]],
  ): Option
}

export function createReport(decisions: Decisions = {}): Report {
  const ambiguities: Ambiguity[] = []
  return {
    warnings: [],
    skipped: [],
    ambiguities,
    choose(id, question, options) {
      const decision = options.find(({ value }) => value === decisions[id])
      const option = decision ?? options[0]
      if (options.length > 1) {
        ambiguities.push({
          id,
          question,
          options: options.map(({ value, label }) => ({ value, label })),
          chosen: option.value,
          decided: decision !== undefined,
        })
      }
      return option
    },
  }
}

const QUOTE_LENGTH = 40

/** The start of someone's text in quotation marks, for a message. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, QUOTE_LENGTH * 2).replace(/\s+/g, ' '))
  const ellipsis = characters.length > QUOTE_LENGTH ? '…' : ''
  return `“${characters.slice(0, QUOTE_LENGTH).join('')}${ellipsis}”`
}
