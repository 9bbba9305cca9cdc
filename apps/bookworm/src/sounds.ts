import type { Player } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { Game } from './game.ts'
import { firesOn } from './rules/fire.ts'
import type { RoundEvent } from './rules/round-state.ts'
import { isHighScore } from './rules/scoring.ts'

export { soundBank } from './audio/sound-bank.ts'

/** The clack climbs a major scale, in the music's key. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19]

const CUES: Partial<Record<RoundEvent['type'], Cue>> = {
  ate: 'munch',
  refused: 'invalid',
  scrambled: 'scramble',
  hinted: 'bonus',
  doused: 'extinguish',
  ignited: 'ignite',
  'bonus-won': 'bonus',
  answered: 'bonus',
  scorched: 'extinguish',
  promoted: 'levelUp',
  endangered: 'warning',
  ended: 'bookClose',
}

export function playSounds({ host, speller }: Game, audio: Player<Cue>): void {
  host.onEvent((event) => {
    const cue = CUES[event.type]
    if (cue) audio.play(cue)
    if (event.type === 'ate' && isHighScore(event.points)) audio.play('glissando')
  })
  host.state.subscribe(({ board, ending }) => {
    audio.sustain('crackle', !ending && firesOn(board).length > 0)
  })
  speller.onOffBoard(() => audio.play('invalid'))
  speller.onEdit(({ path }) => {
    const verdict = speller.verdict.peek()
    const semitones = SCALE[Math.min(path.length, SCALE.length) - 1]
    if (semitones !== undefined) audio.play('clack', { semitones })
    if (verdict.status === 'valid' && verdict.isFatal) audio.play('warning')
  })
}
