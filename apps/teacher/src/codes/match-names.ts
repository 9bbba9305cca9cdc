import type { Span } from './find-codes.ts'
import { namesInLine, type Name } from './names-in-line.ts'
import { namesInTable } from './names-in-table.ts'
import { hasTime, tidyName } from './tidy-name.ts'

/** A line that separates two lists. A name is never matched to a code across it. */
export const DIVIDER = '---'

export interface Line {
  text: string
  codes: readonly Span[]
}

export interface NamedLine {
  /** One for each of the line's codes. */
  names: Name[]
  /** The line has text, but no code, and was not used as a code's name. */
  isUnmatched: boolean
}

interface Row extends Line, NamedLine {
  /** The tidied text, if the line has no code. */
  words: string
}

const isBareCode = (row?: Row): boolean => row?.names.length === 1 && row.names[0] === ''
const isSender = (row?: Row): row is Row =>
  row !== undefined && row.isUnmatched && hasTime(row.text)
const isDivider = ({ text }: Row): boolean => text.trim() === DIVIDER

function assignName(code: Row, ...sources: Row[]): void {
  code.names = [[...sources.map(({ words }) => words), code.names[0]].filter(Boolean).join(': ')]
  for (const source of sources) source.isUnmatched = false
}

/**
 * In a pasted chat, a code is named after its message's sender. A line just above the code may name
 * another pupil, so it is added: "Ana: Ben".
 */
function matchSenders(list: readonly Row[]): void {
  const rows = list.filter((row) => row.isUnmatched || row.codes.length > 0)
  const firstCode = rows.findIndex(({ codes }) => codes.length > 0)
  const hasSendersBelow = isSender(rows.at(-1)) && !rows.slice(0, firstCode).some(isSender)
  if (hasSendersBelow) return
  let headerRows: Row[] = []
  for (const row of rows) {
    if (row.codes.length === 0) {
      headerRows = isSender(row) ? [row] : headerRows.slice(0, 1).flatMap((sender) => [sender, row])
      continue
    }
    const isMessage = row.names.length === 1 && !hasTime(row.text)
    if (isMessage) assignName(row, ...(isBareCode(row) ? headerRows : headerRows.slice(0, 1)))
    headerRows = []
  }
}

/** Pairs alternating lines of names and codes, if each name is above its code or each is below. */
function matchRun(run: readonly Row[]): void {
  const codes = run.filter(isBareCode)
  const [first, ...others] = run.filter((row) => row.isUnmatched)
  // One line of words beside a long list of codes is a heading or a note.
  if (!first || (others.length === 0 && codes.length > 2)) return
  const [startsWithCode, endsWithCode] = [isBareCode(run[0]), isBareCode(run.at(-1))]
  const mayBeHeading =
    isBareCode(run[1]) &&
    others.length > 0 &&
    [first, ...others].findLastIndex(({ text }) => /\d|:\s*$/.test(text)) === 0
  const isClear =
    startsWithCode !== endsWithCode &&
    !mayBeHeading &&
    run.every((row, at) => !isBareCode(row) || !isBareCode(run[at + 1]))
  for (const [at, row] of run.entries()) {
    const name = run[startsWithCode ? at + 1 : at - 1]
    if (!isBareCode(row)) continue
    if (isClear && name) assignName(row, name)
    else row.names = [undefined]
  }
}

function splitAt(rows: readonly Row[], isBoundary: (row: Row, at: number) => boolean): Row[][] {
  const parts: Row[][] = [[]]
  for (const [at, row] of rows.entries()) {
    if (isBoundary(row, at)) parts.push([])
    else parts.at(-1)?.push(row)
  }
  return parts
}

/** Splits the rows at each code that already has a name, and at blank lines between paragraphs. */
function runsOf(rows: readonly Row[]): Row[][] {
  const isFilled = (at: number): boolean => Boolean(rows[at]?.text.trim())
  const isBoundary = (row: Row, at: number): boolean =>
    isFilled(at)
      ? row.codes.length > 0 && !isBareCode(row)
      : [-2, -1, 1, 2].every((offset) => isFilled(at + offset))
  return splitAt(rows, isBoundary).map((run) =>
    run.filter((row) => row.isUnmatched || isBareCode(row)),
  )
}

/** Gives each code its pupil's name, from its line or a neighbour. If two fit, it gives neither. */
export function matchNames(lines: readonly Line[]): NamedLine[] {
  const headed = namesInTable(lines)
  const rows = lines.map((line, at): Row => {
    const words = line.codes.length > 0 ? '' : tidyName(line.text)
    const names = headed[at] ? [headed[at]] : namesInLine(line.text, line.codes)
    return { ...line, words, names, isUnmatched: words !== '' }
  })
  for (const list of splitAt(rows, isDivider)) {
    matchSenders(list)
    runsOf(list).forEach(matchRun)
  }
  return rows
}
