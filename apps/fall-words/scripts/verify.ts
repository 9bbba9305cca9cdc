import { readDictionary } from '@lexicade/word-data/node'
import { SOLUTIONS } from '../src/content/level-solutions.ts'
import { LEVELS } from '../src/content/levels.ts'
import { findSolutionFaults } from './proof/solution-faults.ts'

const COLUMN_WIDTHS = [3, 20, 14, 8]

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
printRow(['', 'Level', 'Solution', 'Par/ink', 'Result'])
for (const [index, level] of LEVELS.entries()) {
  if (ids.length > 0 && !ids.includes(level.id)) continue
  const solution = SOLUTIONS[level.id] ?? []
  const faults = findSolutionFaults(level, solution, dictionary)
  if (faults.length > 0) process.exitCode = 1
  printRow([
    String(index + 1),
    level.id,
    solution.map(({ line }) => line.text).join(', '),
    `${level.par}/${level.ink}`,
    faults.join('; ') || 'proven',
  ])
}
