import { strToU8, zipSync } from 'fflate'

type Cell = string | number | boolean | null

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return ''
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`
  if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
}

function rowXml(cells: Cell[], index: number): string {
  const address = (column: number): string =>
    `${(column + 10).toString(36).toUpperCase()}${index + 1}`
  return `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, address(at))).join('')}</row>`
}

/** A minimal .xlsx. Each sheet is cells, or the XML of its rows. `extras` are more parts in `xl/`. */
export function buildWorkbook(
  sheets: Record<string, Cell[][] | string>,
  extras: Record<string, string | Uint8Array> = {},
): Uint8Array {
  const entries = Object.entries(sheets)
  const list = entries.map(
    ([name], id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="s${id}"/>`,
  )
  const links = entries.map(
    (_sheet, id) =>
      `<Relationship Id="s${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  )
  for (const kind of ['styles', 'sharedStrings'].filter((name) => `${name}.xml` in extras)) {
    links.push(`<Relationship Id="${kind}" Type="${RELATIONS}/${kind}" Target="${kind}.xml"/>`)
  }
  const parts: Record<string, Uint8Array> = {
    'xl/workbook.xml': strToU8(
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${list.join('')}</sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
  }
  for (const [id, [, rows]] of entries.entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('')
    parts[`xl/worksheets/sheet${id}.xml`] = strToU8(
      `<worksheet xmlns="${MAIN}"><sheetData>${data}</sheetData></worksheet>`,
    )
  }
  for (const [name, content] of Object.entries(extras)) {
    parts[`xl/${name}`] = typeof content === 'string' ? strToU8(content) : content
  }
  return zipSync(parts, { level: 1 })
}
