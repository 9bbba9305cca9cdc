import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import type { Page } from '@playwright/test'
import { closeSite, openWith } from './bench-site.ts'
import { sampleRecord } from './sample-record.ts'

const PUPILS = 150
const WEEKS = [4, 40]
const ROUNDS = 5

/** Notes when the first frame with the classes' cards has been drawn. */
const NOTE_OPENING = `window.opened = new Promise((resolve) => {
  const look = () => document.querySelector('.class-card') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look)
  look()
})`

async function openRecord(weeks: number): Promise<Page> {
  const page = await openWith(Buffer.from(sampleRecord(weeks)), '#results')
  await page.addInitScript(NOTE_OPENING)
  return page
}

const records = []
for (const weeks of WEEKS)
  records.push({ weeks, page: await openRecord(weeks), times: [] as number[] })
// In turns, so that a busy spell on the machine slows them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { weeks, page, times } of records) {
    await page.reload()
    times.push(await page.evaluate<number>('window.opened'))
    await page.getByText(`30 pupils · ${weeks} assignments`).last().waitFor()
  }
}
await closeSite()

const [few = 0, many = 0] = records.map(({ times }) => percentile(times, 0.5))
const [small, large] = WEEKS.map((weeks) => (weeks * PUPILS).toLocaleString('en'))
printBenchmark('The class record', [
  {
    name: `Opening ${large} results against ${small}`,
    value: many / few,
    unit: '×',
    atMost: 10,
    detail: `${many.toFixed(0)} ms and ${few.toFixed(0)} ms`,
  },
])
