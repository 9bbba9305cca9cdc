import type { Tile } from '../../rules/round-state.ts'
import type { Colours, Label } from '../label.ts'
import type { Box, Face } from '../layout.ts'

/** A space on a block's top, from its middle, with y downward. */
export type Spot = Box

export interface Picture {
  url: string | undefined
  spot: Spot
  /** Takes its place if it cannot be had. */
  otherwise?: Label
}

/** One lettered block. */
export interface BlockPlan {
  face: Face
  colours: Colours
  labels: readonly Label[]
  /** Anticlockwise, in radians. */
  angle?: number
  /** Its letters are never raised: the 3D typeface has only capitals, which a teacher's text may not suit. */
  isPainted?: boolean
  pictures?: readonly Picture[]
  /** One of the kit's icons. */
  icon?: { path: string; spot: Spot }
}

/** How a board stands now. */
export interface Position {
  open: readonly Tile[]
  selected: readonly Tile[]
  /** The groups that show as bars, from the top, and those of them that the player found. */
  revealed: readonly number[]
  found: readonly number[]
  /** The tiles that the latest hint points to. */
  hinted: readonly Tile[]
}

/**
 * Every block of a puzzle, or of one board of a word list, and where it stands. The flat board and the 3D one
 * are both drawn from this, so that one can take over from the other. Its functions read the present state.
 */
export interface RoundPlan {
  title: BlockPlan[]
  badge: BlockPlan[]
  loose: BlockPlan[]
  /** For each group, before and after it is found. */
  slots: { empty: BlockPlan; filled: BlockPlan }[]
  /** All the board's tiles, found ones too. */
  tiles: readonly Tile[]
  cells: Box[]
  /** The tile in a cell, if it is still in play. */
  tileIn(cell: number): Tile | undefined
  position(): Position
  tile(tile: Tile): BlockPlan
  /** A tile's colour while it is not selected. */
  tintOf(tile: Tile): string
  bar(group: number): BlockPlan
}
