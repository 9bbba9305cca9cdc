/** An option's value under an ambiguity's id, `header`, or `column-A`, `column-B` and so on. */
export type Decisions = Partial<Record<string, string>>

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** From the widest to the narrowest. Each gives another table to the decisions after it. */
const SHAPING_IDS = ['sheet', 'format', 'separator', 'layout']

/** A to Z, then AA, as a spreadsheet names its columns. */
export function columnLetter(column: number): string {
  const last = LETTERS.charAt(column % LETTERS.length)
  return column < LETTERS.length
    ? last
    : columnLetter(Math.floor(column / LETTERS.length) - 1) + last
}

/** Adds a decision, and forgets those that were about a table which it replaces. */
export function withDecision(decisions: Decisions, id: string, value: string): Decisions {
  const rank = SHAPING_IDS.indexOf(id)
  const wider = new Set(['encoding', ...SHAPING_IDS.slice(0, rank)])
  const kept = Object.entries(decisions).filter(([other]) => rank < 0 || wider.has(other))
  return { ...Object.fromEntries(kept), [id]: value }
}
