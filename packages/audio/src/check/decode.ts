import { MPEGDecoder } from 'mpg123-decoder'
import type { Recording } from '../dsp/signal.ts'

/** Always returns two channels, and keeps the lead-in, as Chromium does. */
export async function decodeMp3(bytes: Uint8Array): Promise<Recording> {
  const decoder = new MPEGDecoder({ enableGapless: false })
  await decoder.ready
  const { channelData, sampleRate, samplesDecoded } = decoder.decode(bytes)
  decoder.free()
  if (samplesDecoded === 0) throw new Error('The file holds no MP3 audio.')
  return { channels: channelData, sampleRate }
}
