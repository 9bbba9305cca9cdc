import { createTestPage } from '@lexicade/engine-core/test-page'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { materialFragment } from '@lexicade/word-data/material-link'
import { expect, it, vi } from 'vitest'
import { planWordStage } from './content/list/word-stage.ts'
import { extraKeysFor } from './rules/list/extra-keys.ts'

vi.mock('typeface:extras', () => ({ default: '' }))
vi.mock('@lexicade/ui-kit/download-json', () => ({
  downloadJson: vi.fn(async () => ({ glyphs: {} })),
}))

const listOf = (...terms) => ({
  title: 'Home',
  lang: 'es',
  entries: terms.map((term) => ({ term })),
})

async function openList(list, storage = new Map()) {
  const { createGame } = await import('./game.ts')
  const game = await createGame({ ...createTestPage({ storage }), tryOrExplain: (work) => work() })
  await game.host.open({ kind: 'material', fragment: await materialFragment(list), pupil: 1 })
  await vi.dynamicImportSettled()
  const { state, dispatch, word, rules } = game.list.value!
  const spell = (text) => [dispatch({ type: 'write', text }), dispatch({ type: 'check' })]
  function drop() {
    word.value.play({ type: 'drop' })
    while (word.value.state.value.status === 'falling') word.value.tick()
  }
  function land() {
    const { stage, stride, play } = word.value
    play({ type: 'move', steps: (stage.aimed.offset - stage.start.offset) / stride })
    drop()
    dispatch({ type: 'next' })
  }
  return { game, state, dispatch, word, rules, spell, drop, land, storage }
}

/** As on a first visit, on a slow line. The function that it gives lets the shapes through. */
function holdExtraShapes() {
  vi.resetModules()
  let resolve
  vi.mocked(downloadJson).mockReturnValueOnce(new Promise((done) => (resolve = done)))
  return () => resolve({ glyphs: {} })
}

it('hangs plain letters until the shapes of their accents arrive', async () => {
  const arrive = holdExtraShapes()
  const { word, dispatch } = await openList(listOf('¡año!', 'l’été'))
  dispatch({ type: 'write', text: 'añ-' })
  expect(word.value.state.value.line.text).toBe('an')
  expect(['ano', 'lete']).toContain(word.value.stage.aimed.text)
  arrive()
  await vi.waitFor(() => expect(word.value.state.value.line.text).toBe('añ-'))
  expect(['año', "l'été"]).toContain(word.value.stage.aimed.text)
})

it('waits for those shapes if a word has no others', async () => {
  vi.mocked(downloadJson).mockClear()
  const arrive = holdExtraShapes()
  const opened = vi.fn(({ word }) => word.value.stage.aimed.text)
  const text = openList(listOf('1066')).then(opened)
  await vi.waitUntil(() => vi.mocked(downloadJson).mock.calls.length > 0, 60_000)
  await vi.dynamicImportSettled()
  expect(opened).not.toHaveBeenCalled()
  arrive()
  expect(await text).toBe('1066')
})

it('a misspelling does not fall, returns, and is in the result that a later visit finds', async () => {
  const list = listOf('baño', 'кот')
  const { game, word, spell, drop, land, storage } = await openList(list)
  spell('bago')
  drop()
  expect(word.value.state.value).toMatchObject({ selected: 2, drops: [] })
  spell('BANO')
  expect(word.value.state.value.line.text).toBe('baño')
  land()
  expect(game.host.round.value.result.value).toBeUndefined()
  spell('baño')
  land()
  const later = await openList(list, storage)
  expect(later.game.host.round.value.result.value).toEqual([
    { item: 0, isRight: false, hints: 0, given: 'bago' },
  ])
  expect(game.saves.progress.state.value.won).toEqual([])
})

it('a missed star is no spelling miss, and the word is lined up after three', async () => {
  const { game, state, dispatch, word, spell, drop } = await openList(listOf('grey/gray'))
  dispatch({ type: 'hint' })
  spell('gray')
  for (let miss = 0; miss < 3; miss++) drop()
  expect(state.value.phase).toBe('aiming')
  expect(word.value.ghost.value?.[0]?.line.text).toBe('gray')
  drop()
  dispatch({ type: 'next' })
  expect(game.host.round.value.result.value).toEqual([{ item: 0, isRight: true, hints: 1 }])
})

it('takes letters before the stars are placed, and places the same ones in slices', async () => {
  const { word, state, dispatch } = await openList(listOf('chair'))
  dispatch({ type: 'write', text: 'ch' })
  expect(word.value.simulation.value.stars).toEqual([])
  expect(word.value.state.value.line.text).toBe('ch')
  while (word.value.isPlayingOut()) word.value.tick()
  expect(word.value.state.value.line.text).toBe('ch')
  expect(word.value.simulation.value.stars.length).toBeGreaterThan(1)
  expect(word.value.stage).toEqual(planWordStage('chair', state.value.turn).finish())
})

it('hangs whatever is typed, and drops a damaged round', async () => {
  const { state, dispatch, word, rules } = await openList(listOf('ox'))
  dispatch({ type: 'write', text: `猫😀${'W'.repeat(99)}` })
  expect(() => word.value.simulation.value.drop(word.value.state.value.line)).not.toThrow()
  expect(rules.resume(state.value)).toBe(state.value)
  expect(rules.resume({ ...state.value, item: 9 })).toBeUndefined()
  expect(rules.resume({ tally: state.value.tally })).toBeUndefined()
})

it('always offers the keys that a word needs, among the list’s others', () => {
  const list = listOf('àâçèéêëîï', 'l’œuf')
  expect(extraKeysFor(list, 'l’œuf')).toEqual([...`'àâçèéêœ`])
})
