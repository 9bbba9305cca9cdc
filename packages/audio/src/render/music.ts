import type { BasicSoundBank } from 'spessasynth_core'
import { highPass, lowPass } from '../dsp/filters.ts'
import { foldIntoLoop } from '../dsp/loops.ts'
import { integratedLoudness } from '../dsp/loudness.ts'
import { createRandom } from '../dsp/random.ts'
import { amplify, fromDecibels, mix, SAMPLE_RATE, toSamples, type Signal } from '../dsp/signal.ts'
import { addWow } from '../dsp/tape.ts'
import { beatCountOf, readPart } from '../score/notation.ts'
import { perform } from '../score/perform.ts'
import type { Score } from '../score/score.ts'
import { MUSIC_LUFS } from '../targets.ts'
import { recordPart } from './sampler.ts'

/** A whole number of MP3 frames, and of samples at 32, 44.1 and 48 kHz. */
const LOOP_UNIT_MS = 180
const RUMBLE_HZ = 45
const DEFAULT_CUTOFF_HZ = 9000

function atLoudness(channels: Signal[], lufs: number): Signal[] {
  const gain = fromDecibels(lufs - integratedLoudness({ channels, sampleRate: SAMPLE_RATE }))
  return channels.map((channel) => amplify(channel, gain))
}

/** Records each part alone and sets it to its level, whatever its instrument's own loudness. */
async function recordStems(
  score: Score,
  loopSeconds: number,
  instruments: BasicSoundBank,
): Promise<Signal[][]> {
  const { beatsPerBar, swing = 0.5 } = score
  const feel = { secondsPerBeat: loopSeconds / beatCountOf(score), beatsPerBar, swing }
  const stems: Signal[][] = []
  for (const [name, part] of Object.entries(score.parts)) {
    const notes = perform(readPart(score, name), part, feel, createRandom(name))
    if (notes.length === 0) throw new Error(`The part "${name}" has no notes.`)
    const channels = (await recordPart(notes, part, instruments))
      .map((channel) => lowPass(highPass(channel, RUMBLE_HZ), part.cutoffHz ?? DEFAULT_CUTOFF_HZ))
      .map((channel) => foldIntoLoop(channel, toSamples(loopSeconds)))
    stems.push(atLoudness(channels, MUSIC_LUFS + part.level))
  }
  return stems
}

/** The score as a stereo loop, with its reverberation wrapped round to the start. */
export async function recordMusic(
  score: Score,
  instruments: BasicSoundBank,
): Promise<{ channels: Signal[]; loopMs: number }> {
  const writtenMs = (beatCountOf(score) / score.beatsPerMinute) * 60_000
  const loopMs = Math.round(writtenMs / LOOP_UNIT_MS) * LOOP_UNIT_MS
  const stems = await recordStems(score, loopMs / 1000, instruments)
  const mixed = [0, 1]
    .map((side) => mix(stems.map((stem) => ({ signal: stem[side] ?? new Float32Array() }))))
    .map((channel) => addWow(channel, score.wow ?? 0))
  return { channels: atLoudness(mixed, MUSIC_LUFS), loopMs }
}
