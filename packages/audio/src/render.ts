import { mkdir, writeFile } from 'node:fs/promises'
import { decodeMp3 } from './check/decode.ts'
import { bankSource } from './render/bank-source.ts'
import { buildEffectsSprite, type Effects } from './render/effects-sprite.ts'
import { encodeLoop } from './render/encode-loop.ts'
import { EFFECTS_FORMAT, encodeMp3 } from './render/mp3.ts'
import { noticeText } from './render/notice.ts'
import { onsetMs } from './runtime/onset.ts'
import type { Score } from './score/score.ts'
import type { Span } from './sound-bank.ts'

export type { Effects, Score }

export interface RenderOptions {
  /** Where the files go; the URL must end with a slash. */
  folder: URL
  effects: Effects
  score?: Score
  /** The module from which the generated code imports `SoundBank`. */
  typesFrom?: string
}

async function renderMusic(
  score: Score,
): Promise<{ mp3: Uint8Array; loop: Span; licence: string }> {
  // Imported late, so that a bank without music needs no synthesiser.
  const { recordMusic } = await import('./render/music.ts')
  const { loadSoundFont } = await import('./render/sound-font.ts')
  const { instruments, licence } = await loadSoundFont()
  const { channels, loopMs } = await recordMusic(score, instruments)
  return { ...(await encodeLoop(channels, loopMs)), licence }
}

async function findFirstSoundMs(mp3: Uint8Array): Promise<number> {
  const { channels, sampleRate } = await decodeMp3(mp3)
  const onset = channels[0] && onsetMs(channels[0], sampleRate)
  if (onset === undefined) throw new Error('A sound bank needs at least one audible effect.')
  return Math.round(onset)
}

/** Writes `effects.mp3`, `music.mp3` if there is a score, `sound-bank.ts` and `NOTICE.md`. */
export async function renderSoundBank(options: RenderOptions): Promise<void> {
  const { folder, effects, score, typesFrom = '@lexicade/audio/player' } = options
  const { signal, cues } = buildEffectsSprite(effects)
  const effectsMp3 = await encodeMp3([signal], EFFECTS_FORMAT)
  const firstSoundMs = await findFirstSoundMs(effectsMp3)
  const music = score && (await renderMusic(score))
  const files = {
    'effects.mp3': effectsMp3,
    'music.mp3': music?.mp3,
    'sound-bank.ts': bankSource({ cues, firstSoundMs, musicLoop: music?.loop }, typesFrom),
    'NOTICE.md': noticeText(score && music && { title: score.title, licence: music.licence }),
  }
  await mkdir(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) {
    if (content) await writeFile(new URL(name, folder), content)
  }
}
