// Checks the bank, and replaces invalid shipped puzzles and any levels or dates given as arguments.
import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { addDays, localDate } from '@lexicade/engine-core/calendar'
import { readDictionary } from '@lexicade/word-data/node'
import { BANK_PATH } from '../src/content/schedule.ts'
import { indexBank } from '../src/rules/generator/bank-index.ts'
import { readBankSource } from './puzzles/bank-source.ts'
import { SLOTS } from './puzzles/catalogue.ts'
import { compileBank } from './puzzles/compile-bank.ts'
import { setPuzzles } from './puzzles/set-puzzles.ts'
import { publicFile, readShipped, writeList, writeShipped } from './puzzles/shipped-files.ts'

/** Time zones differ by up to 26 hours, so the date elsewhere can be two days ahead. */
const DAYS_AHEAD_ELSEWHERE = 2

const rejected = process.argv.slice(2)
const unknown = rejected.find((id) => !SLOTS.some((slot) => slot.id === id))
if (unknown !== undefined) throw new Error(`“${unknown}” is not a level or a shipped date.`)

const bank = compileBank(readBankSource(), await readDictionary())
const shipped = readShipped()
const today = addDays(localDate(new Date()), DAYS_AHEAD_ELSEWHERE)
const puzzles = setPuzzles(indexBank(bank), { slots: SLOTS, shipped, today, rejected })

writeShipped(puzzles)
if (!existsSync(publicFile(BANK_PATH))) writeList(BANK_PATH, 'categories', bank.categories)

const changed = [...puzzles].filter(([id, puzzle]) => !isDeepStrictEqual(puzzle, shipped.get(id)))
for (const [id, { groups }] of changed) {
  console.log(id)
  for (const { title, words } of groups) console.log(`  ${title}: ${words.join(', ')}`)
}
console.log(
  `${bank.categories.length} categories; ${changed.length} of ${puzzles.size} puzzles changed.`,
)
