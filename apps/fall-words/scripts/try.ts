import { parseArgs } from 'node:util'
import { IDEAS } from '../src/content/ideas.ts'
import { faultIn } from '../src/rules/given-letters.ts'
import { levelNamed } from './choose-levels.ts'
import { drawLevel } from './drawing/draw-level.ts'
import { writeSheet } from './drawing/sheet.ts'
import { narrate } from './narrate.ts'
import { fatalSlips, readAttempt, writeAttempt } from './proof/attempts.ts'
import { without } from './proof/idea-faults.ts'

/** `try LEVEL [ATTEMPT…]` plays each attempt, or else the level's solution. */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { png: { type: 'string' }, without: { type: 'boolean' } },
})
const [name, ...shorthands] = positionals
const whole = levelNamed(name)
const needs = values.without && IDEAS[whole.id]?.needs
const level = needs ? without(whole, needs) : whole
const attempts = shorthands.length > 0 ? shorthands.map(readAttempt) : [whole.solution]

for (const drops of attempts) {
  const { isWon, text } = narrate(level, drops)
  console.log(`${writeAttempt(drops)}: ${text}`)
  const fault = faultIn(level, drops)
  if (fault) console.log(`  not allowed: ${fault}`)
  if (isWon) console.log(`  slips that lose: ${[...fatalSlips(level, drops)].join(', ') || 'none'}`)
}
if (values.png) {
  const cells = attempts.map((drops) => ({
    caption: writeAttempt(drops),
    picture: drawLevel(level, drops, { hasRuler: true }),
  }))
  writeSheet(values.png, cells, { columns: 3, cellPixels: 520 })
}
