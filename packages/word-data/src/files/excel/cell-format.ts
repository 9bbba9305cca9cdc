import { format, getFormatFromId, isDateFormat } from 'numfmt'
import { attribute, elementsNamed, parsePart } from '../office-xml.ts'

/** Shows a number as Excel does in a cell with this style. */
export type CellFormatter = (value: number, style: number) => string

/** Excel shows 15 digits, which hides binary noise such as 0.30000000000000004. */
const EXCEL_DIGITS = 15
/** The days from 1900 to 1904, where the calendar of an old Mac workbook starts. */
const MAC_CALENDAR_OFFSET = 1462
/** These follow the reader's country, which a file does not record, so they are made unambiguous. */
const LOCAL_DATES: Record<string, string> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd h:mm' }

export function createCellFormatter(
  stylesXml: string | undefined,
  isMacCalendar: boolean,
): CellFormatter {
  const styles = parsePart(stylesXml)
  const custom = new Map(
    elementsNamed('numFmt', elementsNamed('numFmts', styles)).map((element) => [
      attribute('numFmtId', element),
      attribute('formatCode', element),
    ]),
  )
  const patterns = elementsNamed('xf', elementsNamed('cellXfs', styles)).map((element) => {
    const id = attribute('numFmtId', element) ?? '0'
    return custom.get(id) ?? LOCAL_DATES[id] ?? getFormatFromId(Number(id))
  })
  return (value, style) => {
    const pattern = patterns[style] ?? ''
    const plain = String(Number(value.toPrecision(EXCEL_DIGITS)))
    if (/^(general|@|)$/i.test(pattern)) return plain
    const isShifted =
      isMacCalendar && value >= 1 && isDateFormat(pattern) && !/\[[hms]+]/.test(pattern)
    const serial = isShifted ? value + MAC_CALENDAR_OFFSET : value
    return format(pattern, serial, { throws: false, invalid: plain, overflow: plain, nbsp: false })
  }
}
