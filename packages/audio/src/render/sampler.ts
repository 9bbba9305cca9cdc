import { SpessaSynthProcessor, type BasicSoundBank } from 'spessasynth_core'
import { SAMPLE_RATE, toSamples, type Signal } from '../dsp/signal.ts'
import { DRUM_KITS, PROGRAMS } from '../score/instruments.ts'
import type { PlayedNote } from '../score/perform.ts'
import type { Part } from '../score/score.ts'

const BLOCK_SAMPLES = 128
const PERCUSSION_CHANNEL = 9
const CONTROLLERS = { pan: 10, reverb: 91 } as const
const DEFAULT_REVERB = 0.55
/** Long enough for the last notes and their reverberation to die away. */
const TAIL_SECONDS = 6

/** Plays one part alone, in stereo, with its tail. */
export async function recordPart(
  notes: readonly PlayedNote[],
  { instrument, pan = 0, reverb = DEFAULT_REVERB }: Part,
  instruments: BasicSoundBank,
): Promise<[Signal, Signal]> {
  const synth = new SpessaSynthProcessor(SAMPLE_RATE, { eventsEnabled: false })
  await synth.processorInitialized
  synth.soundBankManager.addSoundBank(instruments, 'main')
  const channel = instrument in DRUM_KITS ? PERCUSSION_CHANNEL : 0
  synth.programChange(channel, { ...PROGRAMS, ...DRUM_KITS }[instrument])
  synth.controllerChange(channel, CONTROLLERS.pan, Math.round(64 + pan * 63))
  synth.controllerChange(channel, CONTROLLERS.reverb, Math.round(reverb * 127))

  const events = notes
    .flatMap(({ key, velocity, start, end }) => [
      { at: toSamples(start), key, velocity },
      { at: toSamples(end), key, velocity: 0 },
    ])
    .toSorted((first, second) => first.at - second.at)
  const length = (events.at(-1)?.at ?? 0) + toSamples(TAIL_SECONDS)
  const left = new Float32Array(length)
  const right = new Float32Array(length)
  let position = 0

  function recordUntil(end: number): void {
    for (; position + BLOCK_SAMPLES <= end; position += BLOCK_SAMPLES) {
      synth.process(left, right, position, BLOCK_SAMPLES)
    }
  }

  for (const { at, key, velocity } of events) {
    recordUntil(at)
    if (velocity > 0) synth.noteOn(channel, key, velocity)
    else synth.noteOff(channel, key)
  }
  recordUntil(length)
  return [left, right]
}
