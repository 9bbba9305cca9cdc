// Checks the bank, and replaces invalid dailies. Arguments are vetoes: levels, dates or category ids.
import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { addDays, localDate } from '@lexicade/engine-core/calendar'
import { readDictionary } from '@lexicade/word-data/node'
import type { Category } from '../src/content/bank.ts'
import { BANK_PATH } from '../src/content/schedule.ts'
import { indexBank } from '../src/rules/generator/bank-index.ts'
import { readBankSource } from './puzzles/bank-source.ts'
import { LAST_FIRST_BANK_DAILY, SLOTS } from './puzzles/catalogue.ts'
import { compileBank } from './puzzles/compile-bank.ts'
import { parseComposition } from './puzzles/composed-boards.ts'
import { checksumEntry, readEntries, writeEntries } from './puzzles/line-files.ts'
import { setPuzzles } from './puzzles/set-puzzles.ts'
import { publicFile, readShipped, writeList, writeShipped } from './puzzles/shipped-files.ts'

/** Time zones differ by up to 26 hours, so the date elsewhere can be two days ahead. */
const DAYS_AHEAD_ELSEWHERE = 2

const bank = compileBank(readBankSource(), await readDictionary())
const isSlot = (id: string): boolean => SLOTS.some((slot) => slot.id === id)
const isCategory = (id: string): boolean => bank.categories.some((each) => each.id === id)

const vetoes = process.argv.slice(2)
const unknown = vetoes.find((id) => !isSlot(id) && !isCategory(id))
if (unknown !== undefined)
  throw new Error(`“${unknown}” is not a level, a shipped date or a category.`)
const rejected = vetoes.filter(isSlot)
const vetoed = [...new Set([...readEntries('vetoed-categories'), ...vetoes.filter(isCategory)])]

const latestDate = addDays(localDate(new Date()), DAYS_AHEAD_ELSEWHERE)
const today = latestDate > LAST_FIRST_BANK_DAILY ? latestDate : LAST_FIRST_BANK_DAILY
const composedLines = readEntries('composed-boards').filter((line) => {
  const { date, categoryIds } = parseComposition(line)
  if (!isSlot(date)) throw new Error(`${date} has a composed board, but is not a shipped date.`)
  return (
    date <= today || !(rejected.includes(date) || categoryIds.some((id) => vetoed.includes(id)))
  )
})
const compositions = composedLines.map(parseComposition)
const shipped = readShipped()
const puzzles = setPuzzles(indexBank(bank), {
  slots: SLOTS,
  shipped,
  compositions,
  today,
  rejected,
  vetoed,
})

writeShipped(puzzles)
writeEntries('composed-boards', composedLines)
writeEntries('vetoed-categories', vetoed)

// A date that has come keeps its checksum, so that the tests notice any change to its file.
const pinned = readEntries('daily-checksums')
const checksums = SLOTS.filter(({ mode }) => mode === 'daily').map(({ id }) => {
  const pin = id <= today ? pinned.find((entry) => entry.startsWith(id)) : undefined
  return pin ?? checksumEntry(id, puzzles.get(id) ?? { groups: [] })
})
writeEntries('daily-checksums', checksums)

if (!existsSync(publicFile(BANK_PATH))) {
  // The generator takes its pools in this order: by last use, with the unused categories last.
  const dealt = SLOTS.flatMap(({ id }) => puzzles.get(id)?.groups ?? [])
  const lastUses = new Map(dealt.map(({ category }, at) => [category, at]))
  const lastUse = ({ id }: Category): number => lastUses.get(id) ?? dealt.length
  const allowed = bank.categories.filter(({ id }) => !vetoed.includes(id))
  writeList(
    BANK_PATH,
    'categories',
    allowed.toSorted((a, b) => lastUse(a) - lastUse(b)),
  )
}

const changed = [...puzzles].filter(([id, puzzle]) => !isDeepStrictEqual(puzzle, shipped.get(id)))
for (const [id, { groups, falseGroup, theme }] of changed) {
  const lostTheme = theme === undefined && shipped.get(id)?.theme
  console.log(lostTheme ? `${id} has lost its theme, “${lostTheme}”` : id)
  for (const { title, words } of groups) console.log(`  ${title}: ${words.join(', ')}`)
  if (falseGroup) console.log(`  False group, ${falseGroup.title}: ${falseGroup.words.join(', ')}`)
}
console.log(
  `${bank.categories.length} categories; ${changed.length} of ${puzzles.size} puzzles changed.`,
)
