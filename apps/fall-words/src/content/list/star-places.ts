import type { LevelElement } from '../../sim/elements.ts'
import type { Line } from '../../sim/line.ts'
import { piecesOf } from '../../sim/pieces.ts'
import { toStage } from '../../sim/rotation.ts'
import { createSimulation } from '../../sim/simulation.ts'
import { STAR_RADIUS } from '../../sim/stage.ts'

export type Star = Extract<LevelElement, { kind: 'star' }>

const GRID = { left: -4.2, top: 8.5, step: 0.7, columns: 13, rows: 12 }
const MAX_ACROSS = 4.5
const MIN_HEIGHT = 0.6
const CLEARANCE = STAR_RADIUS + 0.02
const RAMP_HOVER = STAR_RADIUS + 0.04
export const STAR_COUNT = 3
const MIN_STAR_GAP = 1.3

const distance = (a: Star, b: Star): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

/** Every place where a star might go: on a grid, and along the ramps. */
export function possibleStars(machine: readonly LevelElement[]): Star[] {
  const blocks = machine
    .flatMap(piecesOf)
    .flatMap(({ pose, blocks }) =>
      blocks.map((block) => ({ ...block, ...pose, ...toStage(pose, block.x, block.y) })),
    )
  const isClear = (star: Star): boolean =>
    blocks.every(({ x, y, cos, sin, width, height }) => {
      const along = (star.x - x) * cos + (star.y - y) * sin
      const across = (star.y - y) * cos - (star.x - x) * sin
      return Math.max(Math.abs(along) - width / 2, Math.abs(across) - height / 2) > CLEARANCE
    })
  const onGrid = Array.from({ length: GRID.columns * GRID.rows }, (_, at) => ({
    x: GRID.left + (at % GRID.columns) * GRID.step,
    y: GRID.top - Math.floor(at / GRID.columns) * GRID.step,
  }))
  // Sliding letters lie flat, and would pass under the grid's stars.
  const onRamps = blocks.flatMap((block) =>
    [-0.4, 0, 0.4].map((along) =>
      toStage(block, along * block.width, Math.sign(block.cos) * (block.height / 2 + RAMP_HOVER)),
    ),
  )
  return [...onGrid, ...onRamps]
    .map((point): Star => ({ kind: 'star', ...point }))
    .filter((star) => Math.abs(star.x) < MAX_ACROSS && star.y > MIN_HEIGHT && isClear(star))
}

/**
 * The stars that a line touches within `ticks`, in the order touched. The stars are inert, so the
 * line will touch any of these again, whichever of the others are there. It yields after each tick.
 */
export function* starsReached(
  machine: readonly LevelElement[],
  stars: readonly Star[],
  line: Line,
  ticks: number,
): Generator<void, Star[]> {
  const simulation = createSimulation({ elements: [...machine, ...stars], hasInertStars: true })
  const reached: Star[] = []
  simulation.drop(line)
  while (simulation.isBusy && simulation.now < ticks && reached.length < stars.length) {
    for (const fact of simulation.tick()) {
      if (fact.type === 'star') reached.push(stars[fact.star] as Star)
    }
    yield
  }
  return reached
}

/**
 * Spreads stars along a `route`: its end, one that `needsAim`, and the farthest from those. It gives
 * fewer if the route is short, and none if none needs aim.
 */
export function chooseStars(route: readonly Star[], needsAim: readonly Star[]): Star[] {
  const chosen = route.slice(-1)
  const gapTo = (star: Star): number => Math.min(...chosen.map((other) => distance(star, other)))
  const isAimed = (): boolean => chosen.some((star) => needsAim.includes(star))
  while (chosen.length < STAR_COUNT) {
    const [farthest] = [...(isAimed() ? route : needsAim)].sort((a, b) => gapTo(b) - gapTo(a))
    if (!farthest || gapTo(farthest) < MIN_STAR_GAP) break
    chosen.push(farthest)
  }
  return isAimed() ? chosen : needsAim.slice(-1)
}
