import type { Player } from '@lexicade/audio/player'
import type { Dispose } from '@lexicade/engine-core/listen'
import type { Cue } from '../../audio/sound-bank.ts'
import type { Power, Target } from '../../content/adventure/page.ts'
import type { RoundSession } from '../../play/speller.ts'
import { changesIn } from '../../rules/adventure/page-state.ts'

/** The game's own cues, pitched to suit each tile. */
const SOUNDS: Readonly<Record<Power | Target, readonly [cue: Cue, semitones: number]>> = {
  wave: ['extinguish', -7],
  cracker: ['ignite', -8],
  comet: ['glissando', 7],
  lock: ['clack', 14],
  bookmark: ['bonus', 5],
  stone: ['munch', -10],
  ice: ['bonus', 12],
  ink: ['scramble', -5],
}

/** Adds what only a page has to the usual sounds. */
export function playPageSounds(host: RoundSession, audio: Player<Cue>): Dispose {
  return host.onEvent((event) => {
    const changes = changesIn(event)
    if (!changes) return
    const { sweeps, cleared, found, attack } = changes
    const heard = new Set([
      ...sweeps.map(({ power }) => power),
      ...cleared.map(({ target }) => target),
    ])
    for (const [cue, semitones] of [...heard].map((name) => SOUNDS[name]))
      audio.play(cue, { semitones })
    if (found) audio.play('bonus')
    if (attack && attack.hazard !== 'fire') audio.play('ignite', { semitones: -4 })
  })
}
