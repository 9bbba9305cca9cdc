import type { Player, PlayOptions } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { Game } from './game.ts'
import type { RoundEvent } from './play/simulated-round.ts'
import type { Simulation } from './sim/simulation.ts'

export { soundBank } from './audio/sound-bank.ts'

/** Each later star chimes a step higher. */
const STAR_SEMITONES = [0, 2, 4, 7, 9, 12]

type Sound = [Cue, PlayOptions?]

const PLAIN_SOUNDS: Partial<Record<RoundEvent['type'], Sound>> = {
  typed: ['key'],
  erased: ['erase'],
  moved: ['key', { volume: 0.3, semitones: 7 }],
  selected: ['key', { volume: 0.6, semitones: 4 }],
  refused: ['erase', { semitones: -7 }],
  dropped: ['release'],
  restarted: ['erase', { semitones: -2 }],
  bump: ['bumper'],
  snap: ['knock', { semitones: 9 }],
  drawn: ['release', { volume: 0.5, semitones: 5 }],
  switch: ['key', { semitones: -5 }],
  gate: ['knock', { semitones: -5, volume: 0.8 }],
  spelt: ['star', { semitones: -12, volume: 0.5 }],
  balloon: ['bumper', { semitones: 7, volume: 0.6 }],
  rested: ['message', { volume: 0.6 }],
  lost: ['fail'],
  solved: ['win'],
  written: ['key'],
  spelled: ['star', { semitones: -5, volume: 0.7 }],
  misspelled: ['erase', { semitones: -7 }],
  hinted: ['message'],
}

function soundOf(event: RoundEvent, { stars }: Pick<Simulation, 'stars'>): Sound | undefined {
  if (event.type === 'impact') return ['knock', { volume: event.strength }]
  if (event.type !== 'star') return PLAIN_SOUNDS[event.type]
  const earlier = stars.filter(({ collected }) => collected).length - 1
  return ['star', { semitones: STAR_SEMITONES[earlier] ?? STAR_SEMITONES.at(-1) }]
}

export function playSounds(game: Game, audio: Player<Cue>): void {
  game.onEvent((event) => {
    const sound = soundOf(event, game.round.peek().simulation.peek())
    if (sound) audio.play(...sound)
  })
}
