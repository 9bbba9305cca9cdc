import type { CueSprite, Span } from '../sound-bank.ts'

export interface BankLayout {
  cues: Record<string, CueSprite>
  firstSoundMs: number
  musicLoop?: Span
}

function urlOf(file: string): string {
  return `new URL('./${file}', import.meta.url).href`
}

/** The text of `sound-bank.ts`. `typesFrom` is the module that exports `SoundBank`. */
export function bankSource(
  { cues, firstSoundMs, musicLoop }: BankLayout,
  typesFrom: string,
): string {
  const cueNames = Object.keys(cues).map((cue) => JSON.stringify(cue))
  const music =
    musicLoop && `music: { url: ${urlOf('music.mp3')}, loop: ${JSON.stringify(musicLoop)} },`
  return `// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '${typesFrom}'

export type Cue = ${cueNames.join(' | ')}

export const soundBank: SoundBank<Cue> = {
  effectsUrl: ${urlOf('effects.mp3')},
  firstSoundMs: ${firstSoundMs},
  cues: ${JSON.stringify(cues)},
  ${music ?? ''}
}
`
}
