import { readDictionary } from '@lexicade/word-data/node'
import { SOLUTIONS } from '../src/content/level-solutions.ts'
import { CHAPTERS, LEVELS } from '../src/content/levels.ts'
import { enoughResistRepeats, proveLevel, type Proof } from './proof/prove-level.ts'

const COLUMN_WIDTHS = [3, 20, 14, 8, 7, 11, 9]

function printRow(cells: string[]): void {
  console.log(cells.map((cell, at) => cell.padEnd(COLUMN_WIDTHS[at] ?? 0)).join(' '))
}

const ids = process.argv.slice(2)
const unknown = ids.find((id) => !LEVELS.some((level) => level.id === id))
if (unknown) {
  console.error(`No level has the id “${unknown}”. Give level ids, or none to verify them all.`)
  process.exit(2)
}

const dictionary = await readDictionary()
const laterProofs: Proof[] = []
printRow(['', 'Level', 'Solution', 'Par/ink', 'Random', 'One letter', 'Repeated', 'Result'])
for (const [index, level] of LEVELS.entries()) {
  if (ids.length > 0 && !ids.includes(level.id)) continue
  const isFirstChapter = CHAPTERS[0]?.levels.includes(level) ?? false
  const proof = proveLevel(level, isFirstChapter, dictionary)
  if (!isFirstChapter) laterProofs.push(proof)
  if (proof.faults.length > 0) process.exitCode = 1
  printRow([
    String(index + 1),
    level.id,
    (SOLUTIONS[level.id] ?? []).map(({ line }) => line.text).join(', '),
    `${level.par}/${level.ink}`,
    `${(100 * proof.randomShare).toFixed(1)}%`,
    proof.loneWin?.line.text ?? 'resists',
    proof.repeatWin?.line.text ?? 'resists',
    proof.faults.join('; ') || 'proven',
  ])
}

const resisting = laterProofs.filter(({ repeatWin }) => !repeatWin).length
console.log(`\n${resisting} of ${laterProofs.length} after chapter 1 resist a repeated letter.`)
if (ids.length === 0 && !enoughResistRepeats(laterProofs)) process.exitCode = 1
