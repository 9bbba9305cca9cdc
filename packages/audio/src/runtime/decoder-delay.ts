import type { SoundBank } from '../sound-bank.ts'
import { onsetMs } from './onset.ts'

const SAMPLE_RATE = 44_100
/** No decoder differs by more; a larger figure means that the file is not the expected one. */
const MAX_DELAY_MS = 60

/**
 * How much later than the bank expects this browser's decoder places the effects. Decoders trim
 * different amounts of an MP3's lead-in, and 10 ms is enough to cut the attack off a click.
 */
export async function measureDecoderDelay({
  effectsUrl,
  firstSoundMs,
}: SoundBank<string>): Promise<number> {
  try {
    const response = await fetch(effectsUrl)
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE)
    const decoded = await decoder.decodeAudioData(await response.arrayBuffer())
    const delay = (onsetMs(decoded.getChannelData(0), SAMPLE_RATE) ?? NaN) - (firstSoundMs ?? NaN)
    return Math.abs(delay) < MAX_DELAY_MS ? delay : 0
  } catch {
    return 0
  }
}
