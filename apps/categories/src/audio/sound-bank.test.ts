import { findAudioProblems, measureSoundBank } from '@lexicade/audio/check'
import { expect, it } from 'vitest'
import { soundBank } from './sound-bank.ts'

const figures = await measureSoundBank(soundBank)

it('keeps its decoded files within the limits of size, level, timing and seam', () => {
  expect(findAudioProblems(figures)).toEqual([])
})

it('has music that lasts over a minute', () => {
  expect(figures.music?.seconds).toBeGreaterThan(60)
})
