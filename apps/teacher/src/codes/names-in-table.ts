import { cellsOf, headingOf, nameIn, type Heading } from '../record/name-table.ts'
import type { Line } from './match-names.ts'

/** For each line that is a row with one code, the name that stands under its table's heading. */
export function namesInTable(lines: readonly Line[]): (string | undefined)[] {
  let heading: Heading | undefined
  return lines.map(({ text, codes }) => {
    const [code, ...others] = codes
    if (!code) heading = headingOf(text) ?? heading
    if (!code || others.length > 0 || !heading) return undefined
    const cells = cellsOf(text, heading)
    const name = cells.length === heading.width ? nameIn(cells, heading) : ''
    return name === '' || name.includes(text.slice(code.start, code.end)) ? undefined : name
  })
}
