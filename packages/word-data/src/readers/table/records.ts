import { ReadError } from '../../files/file-limits.ts'
import { quote, type Report } from '../../files/report.ts'
import { filledCells, type Row } from '../../files/table.ts'
import { most } from './cells.ts'
import { plainName } from './column-names.ts'
import { findNamedHeader } from './header.ts'

const PERSON =
  /^((first|last|full|student|pupil) ?)?name$|^(surname|student|pupil|(vor|nach)name|(pré)?nom|élève|nombre|apellidos?|alumno|nome)$/
const DETAIL =
  /^(class|form|e ?mail|phone|mark|grade|score|attendance|present|dob|date of birth|klasse|note|classe|clase|curso|nota|turma)$/
/** Two names in one header that give a table away. */
const REGISTER_NAMES = [
  [PERSON, DETAIL],
  [/^first ?name$/, /^(last ?name|surname)$/],
]
const TIMETABLE_NAMES = [/^(time|period)$/, /^mon(day)?$/]
const ADDRESS = /^[^\s@]+@[\w.-]+$/
const TIME = /^\d\d?[:.h]\d\d/
const TIME_SPAN = /^\d\d?[:.h]\d\d.{0,9}[-–].{0,3}\d[:.h]\d\d/

/** “7:30, half past seven” is an entry, and “7:30, Maths” is not. */
function isPeriod(row: Row): boolean {
  const cells = filledCells(row)
  const [time = '', subject = ''] = cells
  return (
    cells.some((cell) => TIME_SPAN.test(cell)) || (TIME.test(time) && /^\p{Lu}\S*$/u.test(subject))
  )
}

function kindOfRecords(rows: Row[]): string | undefined {
  const names = rows[0]?.cells.map(plainName) ?? []
  const hasNames = (patterns: RegExp[]): boolean =>
    patterns.every((pattern) => names.some((name) => pattern.test(name)))
  const isRegister =
    REGISTER_NAMES.some(hasNames) ||
    most(rows, ({ cells }) => cells.some((cell) => ADDRESS.test(cell)))
  if (isRegister) return 'a class register'
  return hasNames(TIMETABLE_NAMES) || most(rows, isPeriod) ? 'a timetable' : undefined
}

/** Refuses a school's other tables, unless a header or the person says what the columns are. */
export function assertNotRecords(rows: Row[], { decisions }: Report): void {
  const isDecided = Object.keys(decisions).some((id) => /^(layout|column-)/.test(id))
  const wide = rows.filter((row) => filledCells(row).length > 1)
  const kind = isDecided || findNamedHeader(rows) ? undefined : kindOfRecords(wide)
  if (!kind || !wide[0]) return
  const seen = filledCells(wide[0]).slice(0, 8).map(quote).join(', ')
  throw new ReadError(
    `This looks like ${kind}: it begins with ${seen}. If it is a word list, add the header “Term, Meaning”, or give each column its role.`,
  )
}
