import { decodeMp3 } from '../check/decode.ts'
import { measureSeam } from '../check/seam.ts'
import { padLoop } from '../dsp/loops.ts'
import { toSamples, type Signal } from '../dsp/signal.ts'
import type { Span } from '../sound-bank.ts'
import { encodeMp3, MUSIC_FORMAT } from './mp3.ts'

const PADDING_MS = 1500
const EARLIEST_START_MS = 200
const SEARCH_STEP_MS = 10

/**
 * MP3 padding leaves a gap when a whole file loops, so the file overlaps its ends and the player
 * loops a span inside it. The two copies of the overlap encode slightly differently; the span
 * starts where they differ least.
 */
export async function encodeLoop(
  channels: Signal[],
  loopMs: number,
): Promise<{ mp3: Uint8Array; loop: Span }> {
  const padded = channels.map((channel) => padLoop(channel, toSamples(PADDING_MS / 1000)))
  const mp3 = await encodeMp3(padded, MUSIC_FORMAT)
  const decoded = await decodeMp3(mp3)
  let best = { startMs: PADDING_MS, clickDb: Infinity }
  for (let startMs = EARLIEST_START_MS; startMs <= PADDING_MS; startMs += SEARCH_STEP_MS) {
    const { clickDb } = measureSeam(decoded, [startMs, loopMs])
    if (clickDb < best.clickDb) best = { startMs, clickDb }
  }
  return { mp3, loop: [best.startMs, loopMs] }
}
