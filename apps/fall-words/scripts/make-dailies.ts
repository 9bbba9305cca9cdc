import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import {
  STAGE_COUNT,
  STAGES_IN_A_FILE,
  stagesLink,
  type Daily,
} from '../src/content/daily/schedule.ts'
import { composeDaily } from './daily/compose.ts'

/** Writes each file of daily stages that is missing. One that exists is never changed. */
const used = new Set<string>()
const answerOf = ({ solution }: Daily): string => solution[0]?.line.text ?? ''

for (let first = 0; first < STAGE_COUNT; first += STAGES_IN_A_FILE) {
  const name = `stages-${first / STAGES_IN_A_FILE}.json`
  const file = new URL(`../src/content/daily/data/${name}`, import.meta.url)
  if (existsSync(file)) {
    const stages = await decodeLink(stagesLink, JSON.parse(readFileSync(file, 'utf8')))
    for (const daily of stages ?? []) used.add(answerOf(daily))
    continue
  }
  const stages = Array.from({ length: STAGES_IN_A_FILE }, (_, at) => {
    const daily = composeDaily(first + at, used)
    used.add(answerOf(daily))
    return daily
  })
  writeFileSync(file, `${JSON.stringify(await encodeLink(stagesLink, stages))}\n`)
  console.log(`${name}: ${Math.round(process.cpuUsage().user / 1e6)} s so far`)
}
