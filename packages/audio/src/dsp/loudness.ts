import { biquad } from './filters.ts'
import { fromDecibels, toSamples, type Recording, type Signal } from './signal.ts'

// The constants are those of ITU-R BS.1770.
const SHELF = { hz: 1681.974, q: 0.707175 }
const SHELF_GAIN = fromDecibels(3.99984)
const RUMBLE = { hz: 38.1355, q: 0.500327 }
const OFFSET_LU = -0.691
const BLOCK_SECONDS = 0.4
const STEPS_PER_BLOCK = 4
const ABSOLUTE_GATE_LUFS = -70
const RELATIVE_GATE_LU = -10

/** About the time over which the ear sums a short sound. */
const BURST_SECONDS = 0.1

function kWeighted(signal: Signal, sampleRate: number): Signal {
  const shelf = [SHELF_GAIN, Math.sqrt(SHELF_GAIN) / SHELF.q, 1] as const
  const shelved = biquad(signal, shelf, { ...SHELF, sampleRate })
  return biquad(shelved, [1, 0, 0], { ...RUMBLE, sampleRate })
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** The mean square of each overlapping block, summed over the channels. */
function blockPowers({ channels, sampleRate }: Recording, blockSeconds: number): number[] {
  const stepLength = toSamples(blockSeconds / STEPS_PER_BLOCK, sampleRate)
  const energies: number[] = []
  for (const channel of channels) {
    const weighted = kWeighted(channel, sampleRate)
    for (let index = 0; index < weighted.length; index++) {
      const step = Math.floor(index / stepLength)
      energies[step] = (energies[step] ?? 0) + (weighted[index] ?? 0) ** 2
    }
  }
  return Array.from(
    { length: Math.max(1, energies.length - STEPS_PER_BLOCK + 1) },
    (_, step) => sum(energies.slice(step, step + STEPS_PER_BLOCK)) / stepLength / STEPS_PER_BLOCK,
  )
}

function toLufs(power: number): number {
  return OFFSET_LU + 10 * Math.log10(power)
}

function meanLufs(powers: readonly number[]): number {
  return toLufs(sum(powers) / Math.max(1, powers.length))
}

/** Gated loudness in LUFS; silence is −∞. */
export function integratedLoudness(recording: Recording): number {
  const powers = blockPowers(recording, BLOCK_SECONDS)
  const audible = powers.filter((power) => toLufs(power) > ABSOLUTE_GATE_LUFS)
  const gate = meanLufs(audible) + RELATIVE_GATE_LU
  return meanLufs(audible.filter((power) => toLufs(power) > gate))
}

/** The loudest tenth of a second of a mono effect, in LUFS, as played through two speakers. */
export function burstLoudness(signal: Signal, sampleRate: number): number {
  const powers = blockPowers({ channels: [signal, signal], sampleRate }, BURST_SECONDS)
  return toLufs(Math.max(...powers))
}
