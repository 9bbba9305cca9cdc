import { parseArgs } from 'node:util'
import { cycleOf } from '../src/sim/movers.ts'
import { levelNamed } from './choose-levels.ts'
import { countStars, fatalSlips, writeAttempt } from './proof/attempts.ts'
import { search, type Try } from './proof/search.ts'
import { wordsIn } from './proof/words.ts'

/** `solve LEVEL [TEMPLATE]` looks for common words and places that win with slack. */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tries: { type: 'string', default: '400' },
    wins: { type: 'string', default: '4' },
    case: { type: 'string' },
    seed: { type: 'string' },
  },
})
const SHOWN = 6

const level = levelNamed(positionals[0])
const template = positionals[1] ?? `?@*:0..${cycleOf(level.elements)}`
const allows = (word: string): boolean =>
  !values.case || word === (values.case === 'upper' ? word.toUpperCase() : word.toLowerCase())

const tries: Try[] = []
const exact = new Map<string, string>()
const forgiving = new Map<string, string>()
const options = { tries: Number(values.tries), seed: values.seed, allows }
for (const each of search(level, template, options)) {
  tries.push(each)
  const words = wordsIn(each.drops).join().toLowerCase()
  if (each.stars < countStars(level) || forgiving.has(words)) continue
  const [slip] = fatalSlips(level, each.drops)
  if (slip) exact.set(words, writeAttempt(each.drops))
  else forgiving.set(words, writeAttempt(each.drops))
  if (forgiving.size >= Number(values.wins)) break
}

const won = tries.filter(({ stars }) => stars === countStars(level)).length
console.log(`${won} of ${tries.length} tries won.`)
for (const shorthand of forgiving.values()) console.log(`with slack   '${shorthand}'`)
for (const shorthand of [...exact.values()].slice(0, SHOWN))
  console.log(`only exact   '${shorthand}'`)
if (won === 0) {
  for (const { drops, stars } of tries.toSorted((a, b) => b.stars - a.stars).slice(0, SHOWN))
    console.log(`${stars} of ${countStars(level)} stars '${writeAttempt(drops)}'`)
}
