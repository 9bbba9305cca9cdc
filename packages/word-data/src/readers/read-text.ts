import { countOf } from '@lexicade/engine-core/wording'
import { ReadError } from '../files/file-limits.ts'
import { quote, type Report } from '../files/report.ts'
import { shareOf } from '../files/table.ts'
import { readAnki } from './exports/anki.ts'
import { readGift } from './exports/gift.ts'
import { assertCount, type Reading } from './reading.ts'
import { findNamedHeader } from './table/header.ts'
import { readTable } from './table/read-table.ts'
import type { Table } from './table/table.ts'
import { splitBrackets, splitCards } from './text/cards.ts'
import { splitAtSeparator, splitMarkdown, splitUnderHeader } from './text/separated-lines.ts'
import { looksLikeSettings } from './text/settings.ts'
import { splitWords, splitWordsAtCommas } from './text/spelling-list.ts'
import { readTypedTest } from './text/typed-test.ts'
import { asks, hasLetters, isPhrase } from './wording.ts'

/** More than the most questions can take, each at its longest. */
const MAX_TYPED_LENGTH = 2_000_000
const MAX_TYPED_LINES = 10_000

function describeUnknown(text: string): string {
  const lines = text.split('\n').flatMap((line) => line.trim() || [])
  const example = lines.find((line) => !isPhrase(line)) ?? lines[0] ?? ''
  const seen = `It has ${countOf(lines.length, 'line')}, such as ${quote(example)}`
  if (shareOf(lines, asks) > 0.15) {
    return `No answers were found. ${seen}. Put choices such as “a) …” under each question, and mark the right one with a star or a line such as “Answer: b”.`
  }
  return `This is not a word list, a table or a test. ${seen}. Put one word on each line, with a tab or “ - ” before any meaning, or paste columns from a spreadsheet.`
}

/** A test's key may be a table too. */
function isBelowChoices({ rows, header }: Table, text: string): boolean {
  const number = typeof header === 'number' ? header : (findNamedHeader(rows)?.number ?? 0)
  return /^\W{0,4}a[.)]\s.*\s\W{0,4}b[.)]\s/im.test(
    text.split('\n', number).join('\n').slice(0, 10_000),
  )
}

/** Each reader gives `undefined` unless it recognises the text. The most particular goes first. */
export async function readText(text: string, report: Report): Promise<Reading> {
  const anki = await readAnki(text, report)
  if (anki) return anki
  const headed = splitMarkdown(text) ?? (await splitUnderHeader(text))
  if (headed && !isBelowChoices(headed, text)) return readTable(headed, report)
  const gift = readGift(text, report)
  if (gift) return gift
  assertCount(text.length, MAX_TYPED_LENGTH)
  assertCount(text.split('\n').filter(hasLetters).length, MAX_TYPED_LINES)
  const test = readTypedTest(text, report)
  if (test) return test
  if (looksLikeSettings(text) && !report.decisions['separator']) {
    throw new ReadError(describeUnknown(text))
  }
  const table =
    splitWordsAtCommas(text, report) ??
    (await splitAtSeparator(text, report)) ??
    splitBrackets(text, report) ??
    splitCards(text, report) ??
    splitWords(text)
  if (table) return readTable(table, report)
  throw new ReadError(describeUnknown(text))
}
