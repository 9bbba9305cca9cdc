import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { IDEAS } from '../src/content/ideas.ts'
import { LEVEL_INDEX } from '../src/content/level-index.ts'
import { levelSchema, type SolvedLevel } from '../src/content/level.ts'
import { CHAPTERS, LEVELS } from '../src/content/levels.ts'
import { rate, winOf } from '../src/rules/rating.ts'
import { CAMPAIGN, chooseLevels } from './choose-levels.ts'
import { writeAttempt } from './proof/attempts.ts'
import { changesStage, findIdeaFaults } from './proof/idea-faults.ts'
import { findLoneWin } from './proof/lone-letters.ts'
import { findOtherWordFaults, findSolutionFaults, findWinFaults } from './proof/solution-faults.ts'
import { dictionary } from './proof/words.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' } },
})

function findFaults(level: SolvedLevel): string[] {
  const issue = v.safeParse(levelSchema, level).issues?.[0]
  if (issue) return [`${issue.message} (${v.getDotPath(issue)})`]
  if (!CAMPAIGN.includes(level)) return findWinFaults(level, level.solution)
  const idea = IDEAS[level.id]
  const faults = findSolutionFaults(level)
  if (!idea) return [...faults, 'it has no idea']
  faults.push(...findOtherWordFaults(level, idea))
  return values.quick ? faults : [...faults, ...findIdeaFaults(level, idea)]
}

const levels = chooseLevels(positionals)
const tally = { proven: 0, changing: 0, lone: 0 }
for (const level of levels) {
  const faults = findFaults(level)
  const isChanging = changesStage(level)
  const lone = values.quick ? undefined : findLoneWin(level)
  const rating = lone && rate(winOf(level, { drops: lone, written: '' }), dictionary)
  const isLater = CAMPAIGN.includes(level) && !CHAPTERS[0]?.levels.includes(level)
  if (isLater && (!level.wholeWords || (rating ?? 1) > 1)) faults.push('lone letters earn too much')
  tally.proven += Number(faults.length === 0)
  tally.changing += Number(isChanging)
  tally.lone += Number(lone !== undefined)
  const notes = [
    writeAttempt(level.solution),
    ...(isChanging ? ['changes the stage'] : []),
    ...(lone ? [`lone letters win: ${writeAttempt(lone)}`] : []),
  ]
  const name = `${LEVELS.indexOf(level) + 1} ${level.id}`.padEnd(24)
  console.log(`${name} ${faults.length > 0 ? 'FAILS ' : 'proven'} ${notes.join(' | ')}`)
  for (const fault of faults) console.log(`    ${fault}`)
}

for (const { id, levels: own } of CHAPTERS) {
  const ids = own.map((level) => level.id).join(' ')
  const indexed = LEVEL_INDEX.flatMap((entry) => (entry.chapter === id ? entry.id : [])).join(' ')
  if (ids === indexed) continue
  console.log(`In level-index.ts, the ids of ${id} must be: ${ids}`)
  process.exitCode = 1
}

console.log(`${tally.proven} of ${levels.length} levels are proven.`)
console.log(`In ${tally.changing}, one word changes the stage for the next.`)
if (!values.quick) console.log(`The search won ${tally.lone} with up to three lone letters.`)
if (tally.proven < levels.length) process.exitCode = 1
