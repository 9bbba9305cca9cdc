// Samples shipped puzzles for a solver who sees only the words. The key goes to a file of its own.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { readShipped } from './puzzles/shipped-files.ts'

const SHEET_LENGTH = 60

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { round: { type: 'string', default: '1' } },
})
const [sheetPath, keyPath] = positionals
const batch = Number(values.round)
if (!sheetPath || !keyPath) throw new Error('Usage: blind-sheet SHEET KEY [--round N]')

// Each `--round` takes the next batch of one fixed shuffle, so batches never overlap.
const random = createRandom(seedRandom('blind'))
const sample = random
  .shuffle([...readShipped()])
  .slice((batch - 1) * SHEET_LENGTH, batch * SHEET_LENGTH)
if (!Number.isInteger(batch) || sample.length < SHEET_LENGTH) {
  throw new Error(`There are not ${SHEET_LENGTH} fresh puzzles for round “${values.round}”.`)
}

const sheet = sample.map(([, { groups }], at) => {
  const tiles = random.shuffle(groups.flatMap(({ words }) => words))
  return `${at + 1}. ${tiles.join(', ')}\n`
})
const key = sample.map(([id, { groups }], at) => {
  const answers = groups.map(({ title, words }) => `${title}: ${words.join(', ')}`)
  return `${at + 1}. (${id}) ${answers.join(' | ')}\n`
})
writeFileSync(sheetPath, sheet.join(''))
writeFileSync(keyPath, key.join(''))
