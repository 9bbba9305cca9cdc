import { countOf } from '@lexicade/engine-core/wording'
import { strToU8, zipSync } from 'fflate'
import mammoth from 'mammoth'
import { MAX_DOCUMENT_BYTES, pastSize } from '../file-limits.ts'
import type { Report } from '../report.ts'
import { shareOf, toRows, type Sheet } from '../table.ts'
import { tidyText } from '../tidy-text.ts'
import { CHOICE_LABEL, linesOf, toText, type Line, type WordNode } from './lines.ts'
import { spellOutNumbering } from './numbering.ts'

const childrenOf = ({ children = [] }: WordNode): WordNode[] => children
const isTable = ({ type }: WordNode): boolean => type === 'table'
const plainText = (node: WordNode): string =>
  tidyText(
    linesOf(node)
      .map(({ text }) => text)
      .join('\n'),
  )

/** mammoth's model of the document. It has no other way out than through a conversion. */
async function parseDocument(parts: Map<string, string>): Promise<WordNode> {
  const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]))
  const zip = zipSync(files, { level: 0 })
  let root: WordNode = { type: 'document' }
  // Its browser build reads the one field, and its Node build the other.
  const input = { arrayBuffer: zip.buffer as ArrayBuffer, buffer: zip }
  await mammoth.convertToHtml(input, {
    transformDocument(document: WordNode) {
      root = document
      return { ...document, children: [] }
    },
  })
  return root
}

function countPictures(node: WordNode): number {
  const own = Number(node.type === 'image')
  return childrenOf(node).reduce((count, child) => count + countPictures(child), own)
}

function cellsOf(row: WordNode): string[] {
  return childrenOf(row).flatMap((cell) => {
    const covered = Array.from({ length: (cell.colSpan ?? 1) - 1 }, () => '')
    return [plainText(cell), ...covered]
  })
}

/** A table that only lays out a test's choices does not count. */
function isMainlyTable(blocks: WordNode[]): boolean {
  const rows = blocks.filter(isTable).flatMap(childrenOf).map(cellsOf)
  const cells = rows.flat().filter(Boolean)
  const prose = blocks
    .filter((block) => !isTable(block))
    .map(plainText)
    .filter(Boolean)
  const records = rows.filter((row) => row.filter(Boolean).length > 1)
  const isLayout =
    shareOf(cells, (cell) => cell.search(CHOICE_LABEL) === 0 && !cell.startsWith('-')) >= 0.5
  return records.length >= Math.max(prose.length, 1) && !isLayout
}

/** A row of one-line cells is one line, with tabs. Other cells follow one another. */
function rowLines(row: WordNode): Line[] {
  const cells = childrenOf(row).map((cell) => linesOf(cell).filter(({ text }) => text.trim()))
  const lines = cells.flat()
  if (cells.some((cell) => cell.length > 1)) return lines
  const text = lines.map((line) => line.text).join('\t')
  return [{ text, runs: lines.flatMap(({ runs }) => [...runs, row]) }]
}

/** The text of an unpacked .docx whose main part is `body`, or one sheet if it is mainly a table. */
export async function readDocument(
  parts: Map<string, string>,
  body: string,
  report: Report,
): Promise<Sheet[] | string> {
  if ([...parts.values()].reduce((size, xml) => size + xml.length, 0) > MAX_DOCUMENT_BYTES) {
    throw pastSize('Unpacked, the document’s text is', MAX_DOCUMENT_BYTES)
  }
  const numbered = spellOutNumbering(parts.get(body) ?? '', parts)
  const root = await parseDocument(new Map(parts).set(body, numbered))
  const pictures = countPictures(root)
  if (pictures > 0) {
    report.warnings.push(
      `The document has ${countOf(pictures, 'picture')}, which cannot be imported.`,
    )
  }
  const blocks = childrenOf(root)
  if (isMainlyTable(blocks)) {
    const grid = blocks.flatMap((block) =>
      isTable(block) ? childrenOf(block).map(cellsOf) : [[plainText(block)]],
    )
    return [{ name: 'Document', rows: toRows(grid, (cell) => cell) }]
  }
  const lines = blocks.flatMap((block) =>
    isTable(block) ? childrenOf(block).flatMap(rowLines) : linesOf(block),
  )
  return toText(lines, report)
}
