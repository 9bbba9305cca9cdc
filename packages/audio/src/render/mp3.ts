import { createMp3Encoder } from 'wasm-media-encoders'
import { SAMPLE_RATE, type Signal } from '../dsp/signal.ts'

/** The silence that encoding and decoding put before the sound: 1,105 samples. */
export const LEAD_IN_MS = 25
/** Music is stored at 32 kHz, which suits its bit rate better. */
export const MUSIC_FORMAT = { bitrate: 80, outputSampleRate: 32_000 } as const
export const EFFECTS_FORMAT = { bitrate: 80, outputSampleRate: SAMPLE_RATE } as const

export async function encodeMp3(
  channels: Signal[],
  format: typeof MUSIC_FORMAT | typeof EFFECTS_FORMAT,
): Promise<Uint8Array> {
  const encoder = await createMp3Encoder()
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: channels.length === 1 ? 1 : 2, ...format })
  // The encoder reuses its output buffer, so each result is copied at once.
  return Buffer.concat([encoder.encode(channels).slice(), encoder.finalize().slice()])
}
