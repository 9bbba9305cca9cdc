import { saveRound } from '@lexicade/engine-core/rounds'
import { openSave } from '@lexicade/engine-core/save'
import { expect, it } from 'vitest'
import { LEVELS } from './content/levels.ts'
import desk from './fixtures/desk-v1.json'
import drafts from './fixtures/drafts-v1.json'
import options from './fixtures/options-v1.json'
import progress from './fixtures/progress-v1.json'
import { recordWin } from './rules/progress.ts'
import { startRound } from './rules/round-state.ts'
import { openSaves, roundsFormat } from './save.ts'

function openFrom(stored = {}) {
  const texts = new Map(
    Object.entries(stored).map(([name, save]) => [`lexicade:test:${name}`, JSON.stringify(save)]),
  )
  const storage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
  }
  return openSaves((format) => openSave(format, { app: 'test', storage }))
}

it.each(Object.entries({ desk, drafts, options, progress }))(
  'opens a version 1 %s save',
  (name, fixture) => {
    expect(openFrom({ [name]: fixture })[name === 'desk' ? 'rounds' : name].state.value).toEqual(
      fixture.data,
    )
  },
)

it('keeps both versions of a draft that two devices changed, and no second copy of a same one', () => {
  const saves = openFrom({ drafts })
  const [draft] = saves.drafts.state.value
  const theirs = [{ level: { ...draft!.level, name: 'Changed' } }]
  for (const imported of [[draft!], theirs, theirs]) saves.drafts.mergeIn(imported)
  expect(saves.drafts.state.value.map(({ level }) => [level.id, level.name])).toEqual([
    [draft!.level.id, draft!.level.name],
    ['draft-1-2', 'Changed'],
  ])
})

it('stays under 90 kB after three years of a new level a day, with no dictionary', () => {
  const saves = openFrom()
  const drops = Array.from({ length: 12 }, (_, at) => ({
    tick: 100_000 + at,
    line: { text: 'W', offset: 20, nudges: [3] },
  }))
  for (let day = 0; day < 3 * 365; day++) {
    const level = LEVELS[day % LEVELS.length]!
    saves.rounds.update((data) =>
      saveRound(roundsFormat, data, [`shared-${day}`, { ...startRound(level), drops }]),
    )
    saves.progress.update((sum) =>
      recordWin(sum, { id: level.id, isWithinPar: true, words: [`WORD${day}`] }, undefined),
    )
  }
  const { lists: _, ...own } = saves
  expect(JSON.stringify(Object.values(own).map(({ state }) => state.value)).length).toBeLessThan(
    90_000,
  )
})
