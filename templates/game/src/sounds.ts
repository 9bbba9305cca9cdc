import type { Cue } from '@lexicade/audio/basic-sounds'
import type { Game } from './game.ts'

export { soundBank } from '@lexicade/audio/basic-sounds'
export const playSounds = ({ host }: Game, audio: { play(cue: Cue): void }): unknown =>
  host.onEvent(audio.play)
