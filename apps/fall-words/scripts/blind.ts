import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Level } from '../src/content/level.ts'
import { describeRules } from '../src/rules/describe-rules.ts'
import { faultIn } from '../src/rules/given-letters.ts'
import { rate, winOf } from '../src/rules/rating.ts'
import { CAMPAIGN, chooseLevels, fail, levelNamed } from './choose-levels.ts'
import { drawLevel } from './drawing/draw-level.ts'
import { writeSheet, type Cell } from './drawing/sheet.ts'
import { describeHanging, narrate } from './narrate.ts'
import { readAttempt, writeAttempt } from './proof/attempts.ts'
import { dictionary, wordsIn } from './proof/words.ts'

const USAGE = `Plays levels without showing their solutions or ideas, and logs every try in --dir.
  blind show LEVEL or CHAPTER…      the picture, hint and rules
  blind aim ATTEMPT…                where its letters would hang, which is not a try
  blind try LEVEL ATTEMPT [LEVEL ATTEMPT…]
  blind report`
const MOST_TRIES = 12

interface Entry {
  id: string
  attempt: string
  rating: number
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dir: { type: 'string' } },
})
const [command, ...rest] = positionals
const folder = values.dir ?? fail(USAGE)
const logPath = join(folder, 'tries.jsonl')
mkdirSync(folder, { recursive: true })

function triesAt({ id }: Level): Entry[] {
  const lines = existsSync(logPath) ? readFileSync(logPath, 'utf8').trim().split('\n') : []
  return lines.map((line) => JSON.parse(line) as Entry).filter((entry) => entry.id === id)
}

function showPictures(cells: Cell[]): void {
  const path = join(folder, `${command}.png`)
  writeSheet(path, cells, { columns: 3, cellPixels: 560 })
  console.log(`Picture: ${path}`)
}

function show(level: Level): Cell {
  console.log(`${level.id}: ${level.name}. Ink ${level.ink}, par ${level.par}. Hint: ${level.hint}`)
  for (const rule of describeRules(level, String)) console.log(`  ${rule}`)
  return { caption: level.id, picture: drawLevel(level, [], { hasRuler: true }) }
}

function play(level: Level, shorthand: string): Cell[] {
  const drops = readAttempt(shorthand)
  const fault = faultIn(level, drops)
  if (fault) return (console.log(`${level.id}: refused, and not counted. ${fault}`), [])
  const { isWon, text } = narrate(level, drops)
  const win = winOf(level, { drops, written: wordsIn(drops).join(' ') })
  const rating = isWon ? rate(win, dictionary) : 0
  const entry: Entry = { id: level.id, attempt: writeAttempt(drops), rating }
  appendFileSync(logPath, `${JSON.stringify(entry)}\n`)
  const caption = `${level.id}, try ${triesAt(level).length}: ${entry.attempt}`
  console.log(`${caption}: ${text}${isWon ? `\n  rated ${rating} of 3` : ''}`)
  return [{ caption, picture: drawLevel(level, drops, { hasRuler: true }) }]
}

function report(): void {
  const played = CAMPAIGN.filter((level) => triesAt(level).length > 0)
  const won = played.filter((level) => {
    const tries = triesAt(level)
    const count = tries.findIndex(({ rating }) => rating > 0) + 1
    const win = tries[count - 1]
    const outcome = win
      ? `${count}\t${win.attempt}\trated ${win.rating}`
      : `not won in ${tries.length}`
    console.log(`${level.id}\t${outcome}`)
    return win && count <= MOST_TRIES
  })
  console.log(`${won.length} of ${played.length} levels were won within ${MOST_TRIES} tries.`)
}

if (command === 'show') showPictures(chooseLevels(rest).map(show))
else if (command === 'aim') for (const each of rest) console.log(describeHanging(readAttempt(each)))
else if (command === 'try') {
  showPictures(
    rest.flatMap((name, at) => (at % 2 === 0 ? play(levelNamed(name), rest[at + 1] ?? '') : [])),
  )
} else if (command === 'report') report()
else fail(USAGE)
