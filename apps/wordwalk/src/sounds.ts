import type { Player } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { Game } from './game.ts'

export { soundBank } from './audio/sound-bank.ts'

export function playSounds({ host, simulation }: Game, audio: Player<Cue>): void {
  host.onEvent((verdict) => verdict !== 'noted' && audio.play(verdict))
  simulation.onFact((fact) => {
    if (fact === 'step' || fact === 'jump' || fact === 'land') audio.play(fact)
  })
}
