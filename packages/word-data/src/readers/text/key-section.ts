import { asks, unbold } from '../wording.ts'

const HEADING =
  /^#* ?(?:[\p{L}'’]+ ){0,2}(?:answers|answer (?:key|sheet)|key|solutions?|lösung(?:en)?|soluciones|respuestas|réponses|corrigé)(?: [^:\d]{1,30})?(?: ?[:：]| ?$| (?=\d))(.*)$/iu
const FIRST_CHOICE = /^\W*a[.)]|\sa\) .* b\) /i
const LETTER_PAIRS = /^(?:\d{1,3}[\s.):=–-]{0,3}\(?[a-ht]\b[\s,;.)|]{0,9})+$/i
const BEFORE_NUMBER = /[\s,;|](?=\d{1,3}(?:[.):=–-]\s?\D| ?[-–]? ?[a-ht](?:$|[,;.)]| +\d)))/i
const ITEM = /^(?:[-*•] )?(?:q ?)?(\d{1,3})(?:[\s.):=–-]+|(?=[a-z]))(\S.*?)[,;|]?$/i
const MAX_KEY_LINE = 5000

export interface KeySection {
  /** The index of its first line. */
  start: number
  keys: { row: number; number: number; key: string }[]
}

function readKeys(lines: string[], start: number): KeySection['keys'] {
  return lines.flatMap((line, at) => {
    const row = start + at + 1
    const items = line
      .trim()
      .split(BEFORE_NUMBER)
      .filter((item) => /[^\s,;|*•-]/.test(item))
    return items.map((item) => {
      const [, number, key = item] = ITEM.exec(item.trim()) ?? []
      return { row, number: Number(number), key }
    })
  })
}

/** The answers at the end of a test: under a heading such as “Key”, or as bare pairs such as “1-b”. */
export function findKeySection(source: string[]): KeySection | undefined {
  // A row of a Markdown table, “| 1 | b |”, becomes “1 b”.
  const lines = source.map((line) =>
    unbold(line.slice(0, MAX_KEY_LINE)).replace(/^\|(.*)\|$/, (_row, cells: string) =>
      cells.replace(/[ |:-]+/g, ' ').trim(),
    ),
  )
  const heading = lines.findLastIndex((line) => HEADING.test(line))
  const rest = HEADING.exec(lines[heading] ?? '')?.[1]?.trim() ?? ''
  // “Choose the right answers:” has questions below it.
  const isLast =
    heading > 0 && !lines.slice(heading + 1).some((line) => asks(line) || FIRST_CHOICE.test(line))
  const below = isLast ? [rest, ...lines.slice(heading + 1)] : []
  const keys = readKeys(below, heading)
  const followsTest = lines.slice(0, heading).some((line) => asks(line) || /^\W*\d/.test(line))
  if (followsTest && keys.some(({ number }) => number === 1)) return { start: heading, keys }

  const letters = below
    .join(' ')
    .trim()
    .split(/[\s,;]+/)
  const questions = lines.slice(0, heading).filter((line) => FIRST_CHOICE.test(line))
  const isOnlyKey = !lines.slice(0, heading).some((line) => /^(correct|ans)/i.test(line))
  if (isOnlyKey && questions.length > 1 && letters.length === questions.length) {
    return {
      start: heading,
      keys: letters.map((key, at) => ({ row: heading + 1, number: at + 1, key })),
    }
  }
  const isPairs = (line: string): boolean => LETTER_PAIRS.test(line)
  const start = lines.findLastIndex((line) => line !== '' && !isPairs(line)) + 1
  const bare = readKeys(lines.slice(start), start)
  return start > 0 && bare.length > 1 ? { start, keys: bare } : undefined
}
