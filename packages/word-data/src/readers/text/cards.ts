import type { Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import type { Table } from '../table/table.ts'
import { asks, countWords, headingText, isPhrase, isSentence, unbold } from '../wording.ts'
import { toListLines } from './list-lines.ts'
import { splitWords } from './spelling-list.ts'

function hasFront({ cells: [front = '', back = '', third] }: Row): boolean {
  return asks(front) ? !asks(back) && !third : isPhrase(front, 4) && !isSentence(front)
}

function hasUnlikeSides({ cells: [front = '', back = ''] }: Row): boolean {
  return asks(front) || countWords(back) > countWords(front)
}

/** A term on one line and its meaning on the next, with or without a blank line between cards. */
export function splitCards(text: string, report: Report): Table | undefined {
  const lines = toListLines(text)
  const [top, next] = lines
  const hasTitle = top && (next?.followsGap || headingText(top.text))
  const title = lines
    .splice(0, hasTitle ? 1 : 0)
    .map((line) => ({ number: line.number, cells: [line.text] }))
  const areSpaced = lines.slice(1).some(({ followsGap }) => followsGap)
  const cards: Row[] = []
  for (const [at, { number, text: side, followsGap }] of lines.entries()) {
    if (at === 0 || (areSpaced ? followsGap : at % 2 === 0)) cards.push({ number, cells: [] })
    cards.at(-1)?.cells.push(unbold(side))
  }
  const width = cards[0]?.cells.length
  const areCards =
    cards.length > 1 &&
    (width === 2 || width === 3) &&
    shareOf(cards, (card) => card.cells.length === width && hasFront(card)) >= 0.75 &&
    ((areSpaced && width === 2) || shareOf(cards, hasUnlikeSides) >= 0.75)
  if (!areCards) return undefined
  // In a list of pairs, a third line belongs to the meaning.
  const rows = cards.map(({ number, cells: [front = '', ...back] }) => ({
    number,
    cells: [front, ...(width === 2 ? [back.join('\n')] : back)],
  }))
  const table = { rows: [...title, ...rows], isCards: true }
  if (!splitWords(text)) return table
  const { value } = report.choose('lines', 'What does each line hold?', [
    { value: 'cards', label: 'A term, with its meaning on the next line' },
    { value: 'words', label: 'A word to spell' },
  ])
  return value === 'cards' ? table : undefined
}
