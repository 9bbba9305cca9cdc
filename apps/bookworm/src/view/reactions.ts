import type { Motion } from '@lexicade/engine-core/motion'
import type { RoundSession, Speller } from '../play/speller.ts'
import { CELLS, SIZE, type Path } from '../rules/board.ts'
import type { RoundEvent } from '../rules/round-state.ts'
import { isHighScore } from '../rules/scoring.ts'
import { xOf, yOf } from './camera.ts'
import type { Particles } from './particles.ts'
import { LIFT, type TileViews } from './tile-views.ts'
import type { Worm } from './worm/worm.ts'

/** About when new tiles have landed. */
const LANDING_MS = 480

interface Options {
  host: RoundSession
  speller: Speller
  tiles: TileViews
  worm: Worm
  particles: Particles
  motion: Motion
}

/** Starts the tiles', the worm's and the particles' animations for each event. */
export function reactToPlay({ host, speller, tiles, worm, particles, motion }: Options): void {
  function burstOnLanding(effect: 'glitter' | 'ash', cells: Path): void {
    motion.after(LANDING_MS, () => {
      for (const cell of cells) particles.emit(effect, { x: xOf(cell), y: yOf(cell), z: LIFT }, 9)
    })
  }

  function feed({ tileIds, points }: Extract<RoundEvent, { type: 'ate' }>): void {
    let bitesLeft = tileIds.length
    worm.play('gape')
    tiles.feed(tileIds, worm.mouth(), () => {
      particles.emit('crumb', worm.mouth(), 4)
      worm.play('chew')
      if (--bitesLeft === 0 && isHighScore(points)) worm.play('cheer')
    })
  }

  host.onEvent((event) => {
    if (event.type === 'ate') feed(event)
    if (event.type === 'rewarded') burstOnLanding('glitter', event.cells)
    if (event.type === 'ignited') burstOnLanding('ash', event.cells)
    if (event.type === 'scorched') burstOnLanding('ash', CELLS.slice(-SIZE))
    if (event.type === 'hinted') worm.play('pushGlasses')
    if (event.type === 'scrambled' || event.type === 'refused') worm.play('shakeHead')
    if (event.type === 'refused') tiles.shake(event.path)
  })
  speller.onOffBoard(() => worm.play('shakeHead'))
  speller.onBlocked((cell) => tiles.shake([cell]))
  speller.onEdit(({ path }) => {
    const last = path.at(-1)
    if (last !== undefined) worm.lookAt({ x: xOf(last), y: yOf(last) })
  })
}
