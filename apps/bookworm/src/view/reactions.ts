import type { Motion } from '@lexicade/engine-core/motion'
import type { RoundSession, Speller } from '../play/speller.ts'
import type { Path } from '../rules/board.ts'
import type { RoundEvent } from '../rules/round-state.ts'
import { isHighScore } from '../rules/scoring.ts'
import { xOf, yOf } from './framing.ts'
import type { Particles } from './particles.ts'
import { LIFT, type TileActors } from './tile-actors.ts'
import type { Worm } from './worm/worm.ts'

/** About when new tiles have landed. */
const LANDING_MS = 480

interface Cast {
  session: RoundSession
  speller: Speller
  tiles: TileActors
  worm: Worm
  particles: Particles
  motion: Motion
}

/** Turns what happens in the game into what the tiles, the worm and the particles do about it. */
export function reactToPlay({ session, speller, tiles, worm, particles, motion }: Cast): void {
  function burstOnLanding(effect: 'glitter' | 'ash', cells: Path): void {
    motion.after(LANDING_MS, () => {
      for (const cell of cells) particles.emit(effect, { x: xOf(cell), y: yOf(cell), z: LIFT }, 9)
    })
  }

  function feed({ tileIds, points }: Extract<RoundEvent, { type: 'ate' }>): void {
    let bitesLeft = tileIds.length
    worm.perform('gape')
    tiles.feed(tileIds, worm.mouth(), () => {
      particles.emit('crumb', worm.mouth(), 4)
      worm.perform('chew')
      if (--bitesLeft === 0 && isHighScore(points)) worm.perform('cheer')
    })
  }

  session.onEvent((event) => {
    if (event.type === 'ate') feed(event)
    if (event.type === 'rewarded') burstOnLanding('glitter', event.cells)
    if (event.type === 'ignited') burstOnLanding('ash', event.cells)
    if (event.type === 'hinted') worm.perform('pushGlasses')
    if (event.type === 'scrambled' || event.type === 'refused') worm.perform('shakeHead')
    if (event.type === 'refused') tiles.shake(event.path)
  })
  speller.onOffBoard(() => worm.perform('shakeHead'))
  speller.onEdit(({ path }) => {
    const last = path.at(-1)
    if (last !== undefined) worm.lookAt({ x: xOf(last), y: yOf(last) })
  })
}
