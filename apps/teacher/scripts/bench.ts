import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import type { Page } from '@playwright/test'
import { closeSite, openWith } from './bench-site.ts'

const USUAL_ENTRIES = 20
const KEYS_A_ROUND = 25
const ROUNDS = 7

function backupOf(lists: number, firstLength: number): Buffer {
  const items = Array.from({ length: lists }, (_, list) => {
    const entries = Array.from(
      { length: list === 0 ? firstLength : USUAL_ENTRIES },
      (_entry, at) => ({
        term: `word ${list} ${at}`,
        meaning: `meaning ${at}`,
        example: `This sentence has word ${at} in it.`,
      }),
    )
    return {
      id: `list-${list}`,
      editedAt: list,
      draft: { title: `Unit ${list}`, lang: 'en', entries },
    }
  })
  const data = { items, pictures: [], versions: [], codes: 'Amira 6ZBE-15XY-CB', clearedCodes: '' }
  return Buffer.from(JSON.stringify({ app: 'teacher', saves: { library: { version: 1, data } } }))
}

/** The editor of the first list, in a browser profile of its own. */
async function openEditor(lists: number, entries: number): Promise<Page> {
  const page = await openWith(backupOf(lists, entries), '#edit/list-0')
  await page.reload()
  await page.getByLabel('Example 2', { exact: true }).focus()
  return page
}

interface KeyTime {
  /** Until the page is laid out, and has handed the record to the browser. */
  shown: number
  /** Until the transaction has ended, which a later read waits for. */
  stored: number
}

const TIME_KEYS = `(async () => {
  const request = indexedDB.open('lexicade-teacher')
  await new Promise((resolve) => (request.onsuccess = resolve))
  const times = []
  for (let key = 0; key < ${KEYS_A_ROUND}; key++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    const start = performance.now()
    document.execCommand(key % 2 ? 'delete' : 'insertText', false, 'a')
    // Rendering and saving both happen in microtasks.
    for (let turn = 0; turn < 50; turn++) await undefined
    document.body.offsetHeight
    const shown = performance.now() - start
    if (document.activeElement.parentElement.dataset.text !== document.activeElement.value) throw new Error('The key is not rendered yet.')
    const read = request.result.transaction('records').objectStore('records').getKey('none')
    await new Promise((resolve) => (read.onsuccess = resolve))
    times.push({ shown, stored: performance.now() - start })
  }
  return times
})()`

const pages = [
  await openEditor(5, USUAL_ENTRIES),
  await openEditor(500, USUAL_ENTRIES),
  await openEditor(5, 500),
]
const samples = pages.map((): KeyTime[] => [])
// In turns, so that a busy spell on the machine slows them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, page] of pages.entries())
    samples[at]?.push(...(await page.evaluate<KeyTime[]>(TIME_KEYS)))
}
for (const page of pages) {
  // Each round leaves one letter, so this shows that the keys were real, and were stored.
  await page.reload()
  const text = await page.getByLabel('Example 2', { exact: true }).inputValue()
  if (!text.includes('a'.repeat(ROUNDS))) throw new Error(`The keys were not stored: ${text}`)
}
await closeSite()

const rows = (['shown', 'stored'] as const).flatMap((until) => {
  const medians = samples.map((times) =>
    percentile(
      times.map((time) => time[until]),
      0.5,
    ),
  )
  const [few = 0, many = 0, longest = 0] = medians
  return [
    {
      name: `One key until it is ${until}: 500 lists against 5`,
      value: many / few,
      unit: '×',
      atMost: 2,
      detail: `${many.toFixed(1)} ms and ${few.toFixed(1)} ms`,
    },
    { name: 'The same in a list of 500 entries', value: longest, unit: 'ms' },
  ]
})
printBenchmark('The teachers’ site', rows)
