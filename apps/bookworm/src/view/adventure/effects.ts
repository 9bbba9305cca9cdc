import type { Vector2Like } from 'three'
import type { Hazard, Power, Target } from '../../content/adventure/page.ts'
import type { PageTile, Changes, Effects } from '../../rules/adventure/page-state.ts'
import type { Path } from '../../rules/board.ts'
import { PAGE_Y, xOf, yOf } from '../camera.ts'
import type { SceneParts } from '../dressing.ts'
import type { Effect } from '../particles.ts'
import type { SpriteName } from '../sprite-pictures.ts'
import type { DrawSprite } from '../sprites.ts'
import { LIFT, type TileView } from '../tile-views.ts'

const ABOVE_BOARD = 1.2
const MS_PER_TILE = 45
const FLASH_MS = 520
const FREED = 0x5cf05a

const chips = (sprite: SpriteName, colours: number[], size: number, gravity = 9): Effect => ({
  sprite,
  colours,
  size,
  gravity,
  seconds: 0.8,
  spread: 0.3,
  scatter: 2.4,
  rise: 1.6,
  spin: 6,
})

/** The colour of each thing's light, and the bits that fly from it. */
const LOOKS: Readonly<Record<Power | Target | Hazard | 'hit', { colour: number; bits: Effect }>> = {
  wave: { colour: 0x3fc4ff, bits: chips('drop', [0x4cc6f5, 0xffffff], 0.3) },
  cracker: { colour: 0xff5fc8, bits: chips('sparkle', [0xffe14a, 0xff5fc8, 0xffffff], 0.5, 3) },
  comet: { colour: 0xa58cff, bits: chips('sparkle', [0xffe14a, 0xc9b8ff], 0.45, 0) },
  lock: { colour: 0xb4c2d4, bits: chips('square', [0xdfe6ee, 0x76859a], 0.17) },
  bookmark: { colour: 0xff4d6d, bits: chips('sparkle', [0xffe27a, 0xffffff], 0.6, 2) },
  stone: { colour: 0x8b8e96, bits: chips('square', [0x85888f, 0x4f5158, 0xa9acb2], 0.27) },
  ice: { colour: 0xaee9ff, bits: chips('sparkle', [0xffffff, 0x8fdcff], 0.42) },
  ink: { colour: 0x4a35b0, bits: chips('disc', [0x261a5e, 0x4a35b0], 0.22) },
  fire: { colour: 0xff6a10, bits: chips('glow', [0xffe066, 0xff7a14], 0.5, -2) },
  hit: { colour: 0xffe14a, bits: chips('sparkle', [0xffe14a, 0xffffff], 0.55, 2) },
}

type LookName = keyof typeof LOOKS

export const middleOf = (cell: number): Vector2Like => ({ x: xOf(cell), y: yOf(cell) })

export interface PageEffects {
  /** Call it before the tiles are shown their new board. */
  play(changes: Changes): void
  /** Lobs a ball of something across the board. */
  shoot(
    look: LookName,
    from: Vector2Like,
    to: Vector2Like,
    timing: { ms: number; delay: number },
  ): void
  addSprites(draw: DrawSprite): void
}

/** Marks what the chosen word would clear, beyond its own tiles. */
export function drawPreview(
  draw: DrawSprite,
  { sweeps, cleared }: Effects,
  path: Path,
  time: number,
): void {
  const pulse = Math.sin(time * 7)
  const swept = new Map(
    sweeps.flatMap(({ power, cells }) => cells.map((cell) => [cell, power] as const)),
  )
  for (const [cell, power] of swept) {
    if (path.includes(cell)) continue
    draw('square', {
      ...middleOf(cell),
      z: 0.04,
      size: 1.06,
      colour: LOOKS[power].colour,
      opacity: 0.45 + pulse * 0.06,
    })
  }
  for (const { cell, target } of cleared) {
    if (path.includes(cell) || target === 'bookmark') continue
    const at = { ...middleOf(cell), z: 0.05 }
    if (!swept.has(cell)) draw('square', { ...at, size: 1.06, colour: FREED, opacity: 0.5 })
    draw('sparkle', { ...at, x: at.x + 0.33, y: at.y + 0.33, size: 0.55 + pulse * 0.1 })
  }
}

/** Sweeps, shattering tiles and things in flight. */
export function createPageEffects({ motion, particles, tiles }: SceneParts): PageEffects {
  /** Each draws itself, for as long as its `age` runs from 0 to 1. */
  const running = new Set<{ age: number; draw(draw: DrawSprite, age: number): void }>()

  function run(
    ms: number,
    delay: number,
    draw: (draw: DrawSprite, age: number) => void,
    then?: () => void,
  ): void {
    const effect = { age: 0, draw }
    running.add(effect)
    function onDone(): void {
      running.delete(effect)
      then?.()
    }
    motion.to(effect, { age: 1 }, { ms, delay, easing: 'linear', onDone })
  }

  const burst = (look: LookName, { x, y }: Vector2Like, count: number): void =>
    particles.emit(LOOKS[look].bits, { x, y, z: LIFT + 0.2 }, count)

  const viewAt = (cell: number): TileView | undefined =>
    tiles.all().find((view) => view.cell === cell)

  function flash(power: Power, from: number, delay: number): void {
    const { x, y } = middleOf(from)
    const light = { z: 0.1, colour: LOOKS[power].colour, shines: true }
    run(FLASH_MS, delay, (draw, age) => {
      const opacity = 1.2 - age
      if (power === 'cracker') return draw('glow', { ...light, x, y, opacity, size: 3 + age * 4 })
      const line = power === 'wave' ? { x: 0, y } : { x, y: 0, angle: Math.PI / 2 }
      draw('beam', { ...light, ...line, opacity, size: 2.4 - age, width: 7.6, isLine: true })
    })
  }

  function knockOff(view: TileView, power: Power, from: Vector2Like, start: number): void {
    const onDone = tiles.leave(view)
    const [across, up] = [view.x - from.x, view.y - from.y]
    const distance = Math.hypot(across, up) || 1
    const delay = start + distance * MS_PER_TILE
    motion.after(delay, () => burst(power, view, 3))
    const away = {
      x: view.x + across / distance,
      y: view.y + up / distance,
      z: 0.6,
      angle: across + up,
    }
    motion.to(view, away, { ms: 380, delay })
    motion.to(view, { scale: 0 }, { ms: 380, delay, easing: 'in', onDone })
  }

  /** It drops out through the foot of the board, into the book. */
  function deliver(view: TileView): void {
    const onDone = tiles.leave(view)
    function land(): void {
      burst('bookmark', view, 16)
      motion.to(view, { scale: 0, angle: 3 }, { ms: 420, delay: 200, easing: 'in', onDone })
    }
    motion.to(view, { z: ABOVE_BOARD, scale: 1.25 }, { ms: 300 })
    motion.to(view, { y: PAGE_Y + 0.9 }, { ms: 520, delay: 120, easing: 'bounce', onDone: land })
  }

  return {
    play({ sweeps, cleared, spread }) {
      for (const { target, cell } of cleared) {
        const view = viewAt(cell)
        if (target !== 'bookmark') burst(target, middleOf(cell), 8)
        else if (view) deliver(view)
      }
      sweeps.forEach(({ power, from, cells }, order) => {
        const delay = 1 + order * 110
        flash(power, from, delay)
        for (const view of cells.flatMap((cell) => viewAt(cell) ?? [])) {
          const { trait }: PageTile = view.tile
          if (trait !== 'lock' && trait !== 'ice') knockOff(view, power, middleOf(from), delay)
        }
      })
      motion.after(FLASH_MS, () => spread.forEach((cell) => burst('ink', middleOf(cell), 7)))
    },
    shoot(look, from, to, { ms, delay }) {
      const { colour } = LOOKS[look]
      function drawShot(draw: DrawSprite, age: number): void {
        for (let ghost = 4; ghost >= 0; ghost--) {
          const along = Math.max(0, age - ghost * 0.05)
          const x = from.x + (to.x - from.x) * along
          const y = from.y + (to.y - from.y) * along + Math.sin(along * Math.PI) * 0.9
          const size = (1 - ghost * 0.17) * (look === 'hit' ? 0.6 : 1)
          draw('glow', { x, y, z: ABOVE_BOARD, size: size * 1.3, colour })
          if (ghost === 0)
            draw(look === 'hit' ? 'sparkle' : 'glow', {
              x,
              y,
              z: ABOVE_BOARD,
              size: 0.6,
              colour: 0xfff6d0,
            })
        }
      }
      run(ms, delay, drawShot, () => burst(look, to, 7))
    },
    addSprites(draw) {
      for (const effect of running) if (effect.age > 0) effect.draw(draw, effect.age)
    },
  }
}
