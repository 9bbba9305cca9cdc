import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { STAGE_COUNT, STAGES_IN_A_FILE, type Daily } from '../src/content/daily/schedule.ts'
import { composeDaily } from './daily/compose.ts'

/** Writes each file of daily stages that is missing. One that exists is never changed. */
const used = new Set<string>()
const answerOf = ({ solution }: Daily): string => solution[0]?.line.text ?? ''

for (let first = 0; first < STAGE_COUNT; first += STAGES_IN_A_FILE) {
  const name = `stages-${first / STAGES_IN_A_FILE}.json`
  const file = new URL(`../src/content/daily/data/${name}`, import.meta.url)
  if (existsSync(file)) {
    for (const daily of JSON.parse(readFileSync(file, 'utf8')) as Daily[]) used.add(answerOf(daily))
    continue
  }
  const lines = Array.from({ length: STAGES_IN_A_FILE }, (_, at) => {
    const daily = composeDaily(first + at, used)
    used.add(answerOf(daily))
    return JSON.stringify(daily)
  })
  writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`)
  console.log(`${name}: ${Math.round(process.cpuUsage().user / 1e6)} s so far`)
}
