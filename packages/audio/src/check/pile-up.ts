import { createRandom } from '../dsp/random.ts'
import { mix, peakOf, toDecibels, type Layer, type Signal } from '../dsp/signal.ts'
import { createVoiceGate } from '../runtime/voices.ts'
import type { CueSprite } from '../sound-bank.ts'

export interface PileUp {
  peakDb: number
  startsPerSecond: number
}

const SECONDS = 3
const TICKS_PER_SECOND = 120
const REQUESTS_PER_TICK = 30

function atRate(signal: Signal, rate: number): Signal {
  const length = Math.floor(signal.length / rate)
  return new Float32Array(length).map((_, index) => signal[Math.floor(index * rate)] ?? 0)
}

/** Mixes what the player would let through if a cue were asked for constantly, at full volume. */
export function measurePileUp(sprite: CueSprite, takes: readonly Signal[]): PileUp {
  const random = createRandom('pile-up')
  const admit = createVoiceGate(sprite, () => random(0, 1))
  const layers: Layer[] = []
  for (let tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
    const at = tick / TICKS_PER_SECOND
    for (let request = 0; request < REQUESTS_PER_TICK; request++) {
      const voice = admit(at * 1000, { volume: 1 })
      const take = voice && takes[voice.take]
      if (take) layers.push({ signal: atRate(take, voice.rate), at, gain: voice.volume })
    }
  }
  return { peakDb: toDecibels(peakOf(mix(layers))), startsPerSecond: layers.length / SECONDS }
}
