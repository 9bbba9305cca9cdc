import { readFileSync } from 'node:fs'
import { createEmitter } from '@lexicade/engine-core/listen'
import { createTestPage } from '@lexicade/engine-core/test-page'
import { exportProgress, importProgress } from '@lexicade/engine-core/transfer'
import { expect, test } from 'vitest'
import { progressFormat } from '../../save.ts'
import { openLibrary } from './open-library.ts'
import { countPastPlay } from './past-play.ts'
import { watchStanding } from './standing.ts'

const oldSave = readFileSync(new URL('../../fixtures/progress-v1.json', import.meta.url), 'utf8')

function openTab(storage = new Map()) {
  const page = createTestPage({ storage })
  const progress = page.openSave(progressFormat)
  const events = createEmitter()
  const library = openLibrary(page, { onEvent: events.on })
  countPastPlay({ library, progress })
  return {
    storage,
    saves: [progress, library.save],
    eat: (word) => events.emit({ type: 'ate', word }),
    words: () => library.save.state.value.words,
    points: () => watchStanding({ library, progress }).value.points,
  }
}

test('two tabs keep each other’s words, and count none twice', () => {
  const one = openTab()
  const other = openTab(one.storage)
  one.eat('OWL')
  other.eat('CAT')
  other.eat('OWL')
  expect(openTab(one.storage).words()).toEqual(['cat', 'owl'])
})

test('a save from before the library counts, whether it was here or is brought here', () => {
  const veteran = openTab(new Map([['lexicade:test:progress', oldSave]]))
  const played = JSON.parse(oldSave).data.games.flatMap((round) => round.played)
  expect(played.length).toBeGreaterThan(0)
  expect(veteran.words()).toEqual(
    expect.arrayContaining(played.map(([word]) => word.toLowerCase())),
  )

  const newcomer = openTab()
  importProgress('test', newcomer.saves, { app: 'test', saves: { progress: JSON.parse(oldSave) } })
  expect(newcomer.points()).toBe(veteran.points())
})

test('a progress file carries the library, and adds nothing a second time', () => {
  const [home, school] = [openTab(), openTab()]
  for (const word of ['OWL', 'CAT']) home.eat(word)
  for (const word of ['OWL', 'DOG']) school.eat(word)
  for (const [from, to] of [
    [home, school],
    [school, home],
    [home, school],
  ]) {
    importProgress('test', to.saves, exportProgress('test', from.saves))
  }
  expect([home.points(), school.points()]).toEqual([3, 3])
})
