// Times a first visit on a slow phone, up to the first move, against a bare three.js board in the same run.
import { percentile, printBenchmark, type BenchmarkRow } from '../packages/config/src/benchmark.ts'
import { materialFragment, readyFragment } from '../packages/word-data/src/links/material-link.ts'
import { loadMaterial } from '../packages/word-data/src/links/open-material.ts'
import type { WordList } from '../packages/word-data/src/lists/word-list.ts'
import { games, openSites } from './bench/sites.ts'

const RUNS = 7
const GOALS: Record<string, number> = { categories: 0.8, wordwalk: 1.6, 'fall-words': 1.5 }
const USUAL_GOAL = 1.8
/** As a multiple of the plain address's time. */
const LINK_GOAL = 1.2
const CPU_SLOWDOWN = 4
/** 1.6 Mbit/s. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
}
const NOTE_READY_TIME = `new MutationObserver(() => {
  if (document.documentElement?.dataset.state === 'ready') window.readyAt ??= performance.now()
}).observe(document, { attributeFilter: ['data-state'], subtree: true })`

const { browser, url, close } = await openSites()
const readyLink = readyFragment('animals')
const readyList = (await loadMaterial(readyLink)) as WordList
/** Fall Words downloads more shapes for a list like this. */
const accentedList = { ...readyList, entries: [...readyList.entries, { term: 'piraña' }] }
const listLinks = {
  'a list link': await materialFragment(readyList),
  'one with accents': await materialFragment(accentedList),
  'a ready list': readyLink,
}
/** Only WordWalk plays written questions. */
const lessonLink = await materialFragment(await loadMaterial(readyFragment('verb-be')))

async function secondsToReady(path: string): Promise<number> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  })
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Network.enable')
  await devTools.send('Network.emulateNetworkConditions', NETWORK)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
  await page.addInitScript(NOTE_READY_TIME)
  await page.goto(url + path, { waitUntil: 'commit' })
  await page.waitForSelector('html[data-state=ready]', { state: 'attached', timeout: 60_000 })
  const ms = await page.evaluate<number>('readyAt')
  await page.close()
  return ms / 1000
}

/** The addresses take turns, so that a slow spell falls on them all. */
async function medianSeconds(paths: string[]): Promise<number[]> {
  const samples = paths.map((): number[] => [])
  for (let run = 0; run < RUNS; run++) {
    for (const [at, path] of paths.entries()) samples[at]?.push(await secondsToReady(path))
  }
  return samples.map((each) => percentile(each, 0.5))
}

function row(name: string, seconds: number, against: number, atMost: number): BenchmarkRow {
  const detail = `${seconds.toFixed(2)} against ${against.toFixed(2)} s`
  return { name, value: seconds / against, unit: '×', atMost, detail }
}

const rows: BenchmarkRow[] = []
for (const { id, title } of games) {
  const links = id === 'wordwalk' ? { ...listLinks, 'a lesson link': lessonLink } : listLinks
  const paths = ['', ...Object.values(links)].map((fragment) => `${id}/${fragment}`)
  const [bare = NaN, plain = NaN, ...linked] = await medianSeconds(['', ...paths])
  rows.push(
    row(`${title}, against the bare board`, plain, bare, GOALS[id] ?? USUAL_GOAL),
    ...Object.keys(links).map((name, at) =>
      row(`  ${name}, against the plain address`, linked[at] ?? NaN, plain, LINK_GOAL),
    ),
  )
}
printBenchmark('Time to a first move on a slow phone', rows)
await close()
