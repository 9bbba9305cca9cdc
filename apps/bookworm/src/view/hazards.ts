import { BOTTOM_ROW, cellAt, columnOf, rowOf, SIZE, type Board, type Path } from '../rules/board.ts'
import { firesOn, settle } from '../rules/fire.ts'
import { liftedY, PAGE_Y, xOf, yOf } from './camera.ts'
import type { DrawSprite } from './sprites.ts'
import { LIFT } from './tile-views.ts'

const BLAZE_FLAMES = 13
const BLAZE_Z = 0.5

/** The fires that would land on the bottom row if `path` were played. */
export function doomedFires(board: Board, path: Path): Path {
  const landed = settle(board, path).filter((_, cell) => rowOf(cell) === BOTTOM_ROW)
  return firesOn(board).filter((cell) => landed.some((tile) => tile === board[cell]))
}

const pulseAt = (time: number): number => (1 + Math.cos(time * 6)) / 2

/** Marks the column below each fire. Draw it before the letters, which must stay readable. */
export function drawFirePaths(draw: DrawSprite, fires: Path, time: number): void {
  const look = { angle: Math.PI / 2, colour: 0xff2a00, opacity: 0.14 + pulseAt(time) * 0.16 }
  for (const cell of fires) {
    const [top, bottom] = [yOf(cell), yOf(cellAt(BOTTOM_ROW, columnOf(cell)))]
    const middle = { x: xOf(cell), y: (top + bottom - 1) / 2, z: 0.03 }
    draw('square', { ...middle, ...look, size: 1.04, width: top - bottom, isLine: true })
  }
}

export function drawAlerts(draw: DrawSprite, fires: Path, time: number): void {
  const size = 0.46 + pulseAt(time) * 0.1
  for (const cell of fires) {
    draw('alert', { x: xOf(cell) + 0.42, y: liftedY(yOf(cell) + 0.3, LIFT), z: LIFT + 0.1, size })
  }
}

/** The flames at game over. `strength` goes from 0 to 1. */
export function drawBlaze(draw: DrawSprite, strength: number, time: number): void {
  if (strength === 0) return
  for (let index = 0; index < BLAZE_FLAMES; index++) {
    const flicker = Math.sin(time * (6 + (index % 3)) + index * 2.3)
    const size = strength * (1.7 + Math.sin(index * 2.1) * 0.55 + flicker * 0.18)
    const x = (index / (BLAZE_FLAMES - 1) - 0.5) * (SIZE - 0.2)
    const y = PAGE_Y + size * 0.45
    draw('flame', { x, y, z: BLAZE_Z, size, width: size * 0.75, angle: flicker * 0.06 })
  }
}
