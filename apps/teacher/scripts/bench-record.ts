import { join } from 'node:path'
import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import { BROWSER_FLAGS, findBrowser } from '@lexicade/config/find-browser'
import { hostFolders } from '@lexicade/config/static-host'
import { chromium, type Page } from '@playwright/test'
import { sampleRecord } from './sample-record.ts'

const PUPILS = 150
const WEEKS = [4, 40]
const ROUNDS = 5

const host = await hostFolders({ '/': join(import.meta.dirname, '../dist') })
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })

/** Notes when the first frame with the classes' cards has been drawn. */
const NOTE_OPENING = `window.opened = new Promise((resolve) => {
  const look = () => document.querySelector('.class-card') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look)
  look()
})`

async function openRecord(weeks: number): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: 'block',
  })
  await page.goto(host.origin)
  await page.getByRole('button', { name: 'Restore or move my work' }).click()
  const file = {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(sampleRecord(weeks)),
  }
  await page.getByLabel('Open a backup file').setInputFiles(file)
  await page.getByText('Backup added').waitFor()
  await page.goto(`${host.origin}/#results`)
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
await browser.close()
host.close()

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
