import type { Option, Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import { holdsGrammar } from '../table/cells.ts'
import { readColumnName } from '../table/column-names.ts'
import type { Table } from '../table/table.ts'
import { asks, countWords, headingText, isPhrase, isSentence, unbold } from '../wording.ts'
import { toListLines } from './list-lines.ts'
import { splitWords } from './spelling-list.ts'

const BRACKETED = /^([^()]+) \(([^()]+)\)$/
const LINE_OPTIONS: [Option, Option] = [
  { value: 'cards', label: 'A term, with its meaning on the next line' },
  { value: 'words', label: 'A word to spell' },
]

const isLatin = (text: string): boolean => /\p{Script=Latin}/u.test(text)

/** A side without a label such as “Term:” or “Definition:”. */
function dropLabel(side: string): string {
  const [, label = '', rest = side] = /^(\p{L}+): (.+)$/u.exec(side) ?? []
  return readColumnName(label) ? rest : side
}

function hasFront({ cells: [front = '', back = '', third] }: Row): boolean {
  return asks(front) ? !asks(back) && !third : isPhrase(front, 4) && !isSentence(front)
}

function hasUnlikeSides({ cells: [front = '', back = ''] }: Row): boolean {
  return asks(front) || countWords(back) > countWords(front) || isLatin(front) !== isLatin(back)
}

/** A term on one line and its meaning on the next, with or without a blank line between cards. */
export function splitCards(text: string, report: Report): Table | undefined {
  const lines = toListLines(text)
  // Gaps under every line, or colons after every term, set nothing apart.
  const isUniform = lines.every(
    (line, at) => line.followsGap || (at % 2 === 1 && lines[at - 1]?.text.endsWith(':')),
  )
  const isDoubleSpaced = lines.every(({ followsGap }) => followsGap)
  const [top, next] = lines
  const hasTitle = isUniform
    ? lines.length % 2 === 1
    : next?.followsGap || headingText(top?.text ?? '')
  const title = lines
    .splice(0, hasTitle ? 1 : 0)
    .map((line) => ({ number: line.number, cells: [line.text] }))
  const areSpaced = !isDoubleSpaced && lines.slice(1).some(({ followsGap }) => followsGap)
  const cards: Row[] = []
  for (const [at, { number, text: side, followsGap }] of lines.entries()) {
    if (at === 0 || (areSpaced ? followsGap : at % 2 === 0)) cards.push({ number, cells: [] })
    cards.at(-1)?.cells.push(dropLabel(unbold(side)).replace(/:$/, ''))
  }
  const width = cards[0]?.cells.length
  const fits =
    cards.length > 1 &&
    (width === 2 || width === 3) &&
    shareOf(cards, (card) => card.cells.length === width && hasFront(card)) >= 0.75
  if (!fits) return undefined
  const areLikely =
    (areSpaced && width === 2) ||
    lines.every(({ isListed }, at) => isListed === (at % 2 === 0)) ||
    shareOf(cards, hasUnlikeSides) >= 0.75
  // Nothing tells “cat, gato” from two words to spell, so plain lines that pair off are asked about.
  const mayPair = !areSpaced && lines.length % 2 === 0 && !lines.some(({ isListed }) => isListed)
  if (!areLikely && !mayPair) return undefined
  // In a list of pairs, a third line belongs to the meaning.
  const rows = cards.map(({ number, cells: [front = '', ...back] }) => ({
    number,
    cells: [front, ...(width === 2 ? [back.join('\n')] : back)],
  }))
  const table = { rows: [...title, ...rows], isCards: true }
  if (!splitWords(text)) return areLikely ? table : undefined
  const [asCards, asWords] = LINE_OPTIONS
  const { value } = report.choose(
    'lines',
    'What does each line hold?',
    areLikely ? [asCards, asWords] : [asWords, asCards],
  )
  return value === 'cards' ? table : undefined
}

/** Lines such as “cat (gato)”, unless the brackets hold parts of speech. */
export function splitBrackets(text: string, report: Report): Table | undefined {
  const rows = toListLines(text).map((line) => ({
    number: line.number,
    cells: BRACKETED.exec(line.text)?.slice(1) ?? [line.text],
  }))
  const meanings = rows.flatMap(({ cells }) => cells[1] ?? [])
  const areMeanings = new Set(meanings).size > 1 && !holdsGrammar(meanings)
  if (!areMeanings || shareOf(rows, (row) => row.cells.length === 2 && hasFront(row)) < 0.75)
    return undefined
  const { value } = report.choose('brackets', 'What stands in the brackets?', [
    { value: 'meaning', label: 'The meaning' },
    { value: 'term', label: 'A part of the term' },
  ])
  return value === 'meaning' ? { rows, isCards: true } : undefined
}
