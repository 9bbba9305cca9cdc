/** Well above the pre-echo that MP3 adds before a sharp attack. */
const FIRST_SOUND_LEVEL = 0.03

/** When a signal first exceeds `level`, in milliseconds; undefined if it never does. */
export function onsetMs(
  samples: Float32Array,
  sampleRate: number,
  level = FIRST_SOUND_LEVEL,
): number | undefined {
  const index = samples.findIndex((sample) => Math.abs(sample) > level)
  return index < 0 ? undefined : (index / sampleRate) * 1000
}
