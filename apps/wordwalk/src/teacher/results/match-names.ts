import type { Span } from './find-codes.ts'
import { hasTime, tidyName } from './tidy-name.ts'

/** Empty for a code that came alone, and `undefined` where it could be either of two names. */
type Name = string | undefined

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

const CELL_BORDER = /[,;|]/
const CAPITALISED = /^\p{Lu}\S*(?: \p{Lu}\S*){0,2}$/u
const hasLetter = (text: string): boolean => /\p{L}/u.test(text)

/** A list number is a name only where there is no other. */
function either(first: string, second: string): string {
  return hasLetter(first) || !hasLetter(second) ? first || second : second
}

/** The names within one line, which may stand before their codes or after them. */
function namesInLine({ text, codes }: Line): Name[] {
  const gaps = [0, ...codes.map(({ end }) => end)].map((from, at) =>
    text.slice(from, codes[at]?.start),
  )
  const names = gaps.map(tidyName)
  const [first = '', last = ''] = [names[0], names.at(-1)]
  if (codes.length === 1) return [either(first, last)]

  // "CODE Ana, CODE Ben": a comma between two codes says which side of it a name belongs to.
  const cells = gaps.slice(1, -1).map((gap) => gap.split(CELL_BORDER).map(tidyName))
  if (cells.every(({ length }) => length === 2)) {
    const before = [first, ...cells.map(([, name = '']) => name)]
    const after = [...cells.map(([name = '']) => name), last]
    const sides =
      after.filter(Boolean).length > before.filter(Boolean).length
        ? [after, before]
        : [before, after]
    return codes.map((_code, at) => either(sides[0]?.[at] ?? '', sides[1]?.[at] ?? ''))
  }
  if (first && !last) return names.slice(0, -1)
  if (last && !first) return names.slice(1)
  return codes.map(() => (names.some(Boolean) ? undefined : ''))
}

const isBareCode = (row?: Row): boolean => row?.names.length === 1 && row.names[0] === ''

function give(code: Row, name: Row): void {
  code.names = [name.words]
  name.isStray = false
}

/** In a chat, a code belongs to whoever heads its message, unless the message names someone. */
function matchSenders(rows: readonly Row[]): void {
  // A list that opens with a code has its names below.
  if (isBareCode(rows.find((row) => row.isStray || row.codes.length > 0))) return
  let sender: Row | undefined
  for (const row of rows) {
    if (row.isStray && hasTime(row.text)) sender = row
    else if (sender && isBareCode(row)) give(row, sender)
    if (row.codes.length > 0 || (row !== sender && CAPITALISED.test(row.words))) sender = undefined
  }
}

/** A run of lines that are each a name or a bare code. The names are all above, or all below. */
function matchRun(run: readonly Row[]): void {
  const codes = run.filter(isBareCode)
  const wordLines = run.length - codes.length
  // One line of words beside a long list of codes is a heading or a note.
  if (wordLines === 0 || (wordLines === 1 && codes.length > 2)) return
  const [startsWithCode, endsWithCode] = [isBareCode(run[0]), isBareCode(run.at(-1))]
  const step = startsWithCode ? 1 : -1
  const isClear =
    startsWithCode !== endsWithCode &&
    run.every((row, at) => !isBareCode(row) || !isBareCode(run[at + 1]))
  for (const [at, row] of run.entries()) {
    const name = run[at + step]
    if (!isBareCode(row)) continue
    if (isClear && name) give(row, name)
    else row.names = [undefined]
  }
}

/** Splits at every line that is already settled, and between paragraphs of several lines each. */
function runsOf(rows: readonly Row[]): Row[][] {
  const isFilled = (at: number): boolean => Boolean(rows[at]?.text.trim())
  const runs: Row[][] = [[]]
  for (const [at, row] of rows.entries()) {
    const isBorder = !isFilled(at) && [-2, -1, 1, 2].every((offset) => isFilled(at + offset))
    if (row.isStray || isBareCode(row)) runs.at(-1)?.push(row)
    else if (isBorder || row.codes.length > 0) runs.push([])
  }
  return runs
}

/** Gives each code its pupil's name, from its own line or the next. It never guesses between two. */
export function matchNames(lines: readonly Line[]): NamedLine[] {
  const rows = lines.map((line): Row => {
    const words = line.codes.length > 0 ? '' : tidyName(line.text)
    return {
      ...line,
      words,
      names: line.codes.length > 0 ? namesInLine(line) : [],
      isStray: words !== '',
    }
  })
  matchSenders(rows)
  runsOf(rows).forEach(matchRun)
  return rows
}
