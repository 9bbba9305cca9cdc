import type { EntryDraft } from '../reading.ts'
import { isPhrase } from '../wording.ts'
import type { Role } from './roles.ts'
import { findHeadings, followsGap, isSpacedOut, loneCell } from './sections.ts'
import { cellOf, type Columns } from './table.ts'

/** Where no column gives groups, a heading names the group of the entries below it. */
export function toEntries(columns: Columns, isTyped: boolean): EntryDraft[] {
  const { rows, roles } = columns
  const headings = findHeadings(roles.includes('group') ? [] : rows)
  const isSpaced = isSpacedOut(rows)
  const entries: EntryDraft[] = []
  let section = ''
  for (const [at, row] of rows.entries()) {
    const cell = (role: Role): string => cellOf(columns, row, role)
    const [heading, lone, previous] = [headings.get(row), loneCell(row), entries.at(-1)]
    const runsOn = isTyped && lone && !followsGap(rows, at) && (isSpaced || !isPhrase(lone, 3))
    if (heading) section = heading
    else if (runsOn && previous?.meaning) previous.meaning += `\n${lone}`
    else {
      const sides = { term: cell('term'), meaning: cell('meaning'), example: cell('example') }
      entries.push({
        row: row.number,
        ...sides,
        group: cell('group') || section,
        picture: cell('picture'),
      })
    }
  }
  return entries
}
