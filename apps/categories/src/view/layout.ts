import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { TextBox } from './text-fit.ts'

/** In CSS pixels from the window's top left. `x` and `y` are the centre. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** The boxes that the HUD leaves for each part of the scene. */
export type Layout = Record<'title' | 'badge' | 'slots' | 'board', Box>

/** A block's top. The corner radius also sets the block's thickness. */
export interface Face extends Box {
  radius: number
}

/** How far up the screen a point moves for each unit of height: a view tilted about 25°. */
export const SLANT = 0.47
/** In corner radii: the front side that shows below a block's top, and the gap around it. */
const LIP = 0.62
const GAP = 0.42

export function cellOf(box: Box, index: number, columns: number, rows: number): Box {
  const width = box.width / columns
  const height = box.height / rows
  return {
    x: box.x + ((index % columns) - (columns - 1) / 2) * width,
    y: box.y + (Math.floor(index / columns) - (rows - 1) / 2) * height,
    width,
    height,
  }
}

/** The top of a block that fills `cell`, front side included. */
export function faceIn({ x, y, width, height }: Box, radius: number): Face {
  const gap = radius * GAP
  const lip = radius * LIP
  return { x, y: y - lip * 0.7, width: width - gap, height: height - gap - lip, radius }
}

export function boardCell(board: Box, cell: number): Box {
  return cellOf(board, cell, GROUP_SIZE, GROUP_COUNT)
}

/** The corner radius of a board's blocks. A list's board may have more rows than a puzzle's. */
export function boardRadius({ width, height }: Box, rows = GROUP_COUNT): number {
  return Math.min(width / GROUP_SIZE, height / Math.max(GROUP_COUNT, rows)) * 0.145
}

export function tileFace(board: Box, cell: number): Face {
  return faceIn(boardCell(board, cell), boardRadius(board))
}

export function barFace(board: Box, row: number): Face {
  return faceIn(cellOf(board, row, 1, GROUP_COUNT), boardRadius(board))
}

/** The width of one of the quilt's diamonds, in a window of this size. */
export function diamondWidth({ width, height }: Pick<Box, 'width' | 'height'>): number {
  return 56 + Math.min(width, height) * 0.07
}

export function tileTextBox({ width, height, radius }: Face): TextBox {
  const size = Math.max(14, Math.min(width * 0.21, height * 0.3, width * 0.125 + 8))
  return { width: width - radius * 0.55 - width * 0.045, height: height - radius, size }
}
