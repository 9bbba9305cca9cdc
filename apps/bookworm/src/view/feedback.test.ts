import { createSession } from '@lexicade/engine-core/session'
import { memoryStore } from '@lexicade/engine-core/store'
import { signal } from '@preact/signals'
import { expect, test, vi } from 'vitest'
import { announcePlay } from '../announcements.ts'
import { createSpeller } from '../play/speller.ts'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { press } from '../rules/selection.ts'
import { judge } from '../rules/verdict.ts'
import { playSounds } from '../sounds.ts'
import { moodOf } from './worm/mood.ts'

function setUp(kinds) {
  const session = createSession(createRules(dictionary), memoryStore(sampleRound(kinds)))
  const speller = createSpeller(session, (state, selection) => judge(dictionary, state, selection))
  const [audio, announce] = [{ play: vi.fn(), sustain: vi.fn() }, vi.fn()]
  playSounds({ host: session, speller }, audio)
  announcePlay({ host: { ...session, round: signal({ content: {} }) }, speller }, { announce })
  const choose = (...cells) =>
    cells.forEach((cell) => speller.edit((selection) => press(selection, cell)))
  const mood = () => moodOf(session.state.value, speller.verdict.value)
  return { audio, announce, choose, mood, submit: speller.submit }
}

test('the clack rises along a word, and only a high score gets the glissando', () => {
  const { audio, choose, submit } = setUp()
  choose(0, 1, 2, 3, 4)
  submit()
  choose(35, 28, 29)
  submit()
  const heard = audio.play.mock.calls.map(([cue, options]) => options?.semitones ?? cue)
  expect(heard).toEqual([0, 2, 4, 5, 7, 'munch', 'glissando', 0, 2, 4, 'munch'])
})

test('fire crackles for as long as a tile burns', () => {
  const { audio, choose, submit } = setUp({ 2: 'fire' })
  expect(audio.sustain).toHaveBeenLastCalledWith('crackle', true)
  choose(1, 2, 3)
  submit()
  expect(audio.sustain).toHaveBeenLastCalledWith('crackle', false)
})

test('a screen reader hears the word’s worth, then one message for the whole move', async () => {
  const { announce, choose, submit } = setUp({ 28: 'fire' })
  choose(1, 2, 3)
  submit()
  await Promise.resolve()
  expect(announce.mock.calls.flat().slice(-2)).toEqual([
    'T O N. TON, 30 points.',
    'TON, 30 points. Score 30. A, burning, row 6, column 1. Last chance! Use the burning tile now.',
  ])
})

test('a fatal word is warned of in speech, sound and the worm’s face, and then it faints', () => {
  const { audio, announce, choose, mood, submit } = setUp({ 28: 'fire' })
  expect(mood()).toBe('nervous')
  choose(42, 36, 35)
  expect(announce).toHaveBeenLastCalledWith('N U T. NUT, 30 points, but fire hits the bottom!')
  expect(audio.play).toHaveBeenLastCalledWith('warning')
  expect(mood()).toBe('terrified')
  submit()
  expect(audio.play).toHaveBeenLastCalledWith('bookClose')
  expect(mood()).toBe('fainted')
})
