import { readDictionary } from '@lexicade/word-data/node'
import { LEVELS } from '../src/content/levels.ts'
import { momentsOf } from './proof/attempts.ts'
import { rankDrops, surveyLetters, wordsUpTo } from './proof/find-words.ts'
import { winsWithSlack } from './proof/solution-faults.ts'

const MOMENTS = 8
const MAX_TRIES = 5000

const level = LEVELS.find(({ id }) => id === process.argv[2])
if (!level) {
  console.error(`Name a level to solve: ${LEVELS.map(({ id }) => id).join(', ')}.`)
  process.exit(2)
}

const moments = momentsOf(level, MOMENTS)
const words = wordsUpTo(level.par, await readDictionary())
const tries = rankDrops(words, moments, surveyLetters(level, moments)).slice(0, MAX_TRIES)
const solutions = tries.filter((drop) => winsWithSlack(level, [drop]))
for (const { tick, line } of solutions)
  console.log(`${line.text}\toffset ${line.offset}\ttick ${tick}`)
console.log(`${solutions.length} of ${tries.length} one-word tries win with slack.`)
