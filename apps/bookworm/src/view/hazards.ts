import { BOTTOM_ROW, cellAt, columnOf, rowOf, type Board, type Path } from '../rules/board.ts'
import { firesOn, type Remains } from '../rules/fire.ts'
import { liftedY, xOf, yOf } from './camera.ts'
import type { DrawSprite } from './sprites.ts'
import { LIFT } from './tile-views.ts'

/** The fires of `board` that lie on the bottom row of what a move leaves. */
export function doomedFires(board: Board, remains: Remains): Path {
  const landed = remains.filter((_, cell) => rowOf(cell) === BOTTOM_ROW)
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
