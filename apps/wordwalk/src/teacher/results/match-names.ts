import type { Span } from './find-codes.ts'
import { namesInLine, type Name } from './names-in-line.ts'
import { hasTime, tidyName } from './tidy-name.ts'

/** A line of its own between two lists, across which no name is matched. */
export const DIVIDER = '---'

export interface Line {
  text: string
  codes: readonly Span[]
}

export interface NamedLine {
  /** One for each of the line's codes. */
  names: Name[]
  /** The line says something that is neither a code nor the name for one. */
  isStray: boolean
}

interface Row extends Line, NamedLine {
  /** What a line without a code says. */
  words: string
}

const isBareCode = (row?: Row): boolean => row?.names.length === 1 && row.names[0] === ''
const isSender = (row?: Row): row is Row => row !== undefined && row.isStray && hasTime(row.text)
const isDivider = ({ text }: Row): boolean => text.trim() === DIVIDER

function give(code: Row, ...sources: Row[]): void {
  code.names = [[...sources.map(({ words }) => words), code.names[0]].filter(Boolean).join(': ')]
  for (const source of sources) source.isStray = false
}

/**
 * In a chat, a code belongs to whoever heads its message. Words just before it may name someone
 * else, so they are kept too: "Ana: Ben".
 */
function matchSenders(list: readonly Row[]): void {
  const rows = list.filter((row) => row.isStray || row.codes.length > 0)
  const firstCode = rows.findIndex(({ codes }) => codes.length > 0)
  const hasSendersBelow = isSender(rows.at(-1)) && !rows.slice(0, firstCode).some(isSender)
  if (hasSendersBelow) return
  let heads: Row[] = []
  for (const row of rows) {
    if (row.codes.length === 0) {
      heads = isSender(row) ? [row] : heads.slice(0, 1).flatMap((sender) => [sender, row])
      continue
    }
    const isMessage = row.names.length === 1 && !hasTime(row.text)
    if (isMessage) give(row, ...(isBareCode(row) ? heads : heads.slice(0, 1)))
    heads = []
  }
}

/** A run of lines that are each a name or a bare code. The names are all above, or all below. */
function matchRun(run: readonly Row[]): void {
  const codes = run.filter(isBareCode)
  const [first, ...others] = run.filter((row) => row.isStray)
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
    if (isClear && name) give(row, name)
    else row.names = [undefined]
  }
}

function splitAt(rows: readonly Row[], isBorder: (row: Row, at: number) => boolean): Row[][] {
  const parts: Row[][] = [[]]
  for (const [at, row] of rows.entries()) {
    if (isBorder(row, at)) parts.push([])
    else parts.at(-1)?.push(row)
  }
  return parts
}

/** Splits at every code that has its name, and between paragraphs of several lines each. */
function runsOf(rows: readonly Row[]): Row[][] {
  const isFilled = (at: number): boolean => Boolean(rows[at]?.text.trim())
  const isBorder = (row: Row, at: number): boolean =>
    isFilled(at)
      ? row.codes.length > 0 && !isBareCode(row)
      : [-2, -1, 1, 2].every((offset) => isFilled(at + offset))
  return splitAt(rows, isBorder).map((run) => run.filter((row) => row.isStray || isBareCode(row)))
}

/** Gives each code its pupil's name, from its own line or the next. It never guesses between two. */
export function matchNames(lines: readonly Line[]): NamedLine[] {
  const rows = lines.map((line): Row => {
    const words = line.codes.length > 0 ? '' : tidyName(line.text)
    return { ...line, words, names: namesInLine(line.text, line.codes), isStray: words !== '' }
  })
  for (const list of splitAt(rows, isDivider)) {
    matchSenders(list)
    runsOf(list).forEach(matchRun)
  }
  return rows
}
