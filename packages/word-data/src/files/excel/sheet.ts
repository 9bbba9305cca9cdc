import { Parser } from 'htmlparser2'
import { MAX_CELLS } from '../file-limits.ts'
import { localName } from '../office-xml.ts'
import { MAX_COLUMNS, toRows, type Row } from '../table.ts'
import { tidyText } from '../tidy-text.ts'
import type { CellFormatter } from './cell-format.ts'

type Attributes = Partial<Record<string, string>>

interface Listeners {
  onOpen?(name: string, attributes: Attributes): void
  /** `text` is the value of the cell or string that is closing. */
  onClose(name: string, text: string): void
}

/** How a workbook writes a character that XML cannot hold. */
const ESCAPE = /_x([\da-f]{4})_/gi

/** Streams a part, as a tree of a large sheet would not fit a phone's memory. */
function scan(xml: string, { onOpen, onClose }: Listeners): void {
  let text = ''
  let isValue = false
  /** Japanese cells carry their pronunciation too. */
  let isPhonetic = false
  const handlers: ConstructorParameters<typeof Parser>[0] = {
    onopentag(tag, attributes) {
      const name = localName(tag)
      if (name === 'c' || name === 'si') text = ''
      if (name === 'rPh') isPhonetic = true
      isValue = !isPhonetic && (name === 'v' || name === 't')
      onOpen?.(name, attributes)
    },
    ontext(piece) {
      if (isValue) text += piece
    },
    onclosetag(tag) {
      const name = localName(tag)
      if (name === 'rPh') isPhonetic = false
      isValue = false
      onClose(name, text)
    },
  }
  new Parser(handlers, { xmlMode: true }).end(xml)
}

function cleanText(text: string): string {
  return tidyText(text.replace(ESCAPE, (_match, hex) => String.fromCharCode(parseInt(hex, 16))))
}

export function readSharedStrings(xml = ''): string[] {
  const strings: string[] = []
  scan(xml, { onClose: (name, text) => name === 'si' && strings.push(cleanText(text)) })
  return strings
}

/** The column of an address such as AB12, from 0. */
function columnOf(address: string): number {
  const letters = Array.from(address.replace(/\d+$/, ''))
  return letters.reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1
}

/** The filled rows of a sheet. Empty cells cost nothing, wherever they are. */
export function readSheet(
  xml: string,
  strings: string[],
  formatCell: CellFormatter,
): { rows: Row[]; isTooLarge: boolean } {
  const rows: Row[] = []
  let row: Row = { number: 0, cells: [] }
  let cell: Attributes = {}
  let column = -1
  let cellCount = 0

  function shown(value: string): string {
    if (cell['t'] === 's') return strings[Number(value)] ?? ''
    if (cell['t'] === 'b') return value === '1' ? 'True' : 'False'
    const isNumber = (cell['t'] ?? 'n') === 'n' && Number.isFinite(Number(value))
    return cleanText(isNumber ? formatCell(Number(value), Number(cell['s'] ?? 0)) : value)
  }

  scan(xml, {
    onOpen(name, attributes) {
      if (name === 'row') {
        row = { number: Number(attributes['r']) || row.number + 1, cells: [] }
        column = -1
      } else if (name === 'c') {
        cell = attributes
        column = cell['r'] ? columnOf(cell['r']) : column + 1
      }
    },
    onClose(name, value) {
      if (cellCount > MAX_CELLS) return
      if (name === 'c' && value.trim() && column < MAX_COLUMNS) row.cells[column] = shown(value)
      if (name !== 'row') return
      const [filled] = toRows([Array.from(row.cells)], (text = '') => text)
      if (!filled) return
      cellCount += filled.cells.length
      rows.push({ number: row.number, cells: filled.cells })
    },
  })
  return { rows, isTooLarge: cellCount > MAX_CELLS }
}
