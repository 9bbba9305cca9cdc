import {
  POWERS,
  type Hazard,
  type Power,
  type Target,
  type Trait,
} from '../../content/adventure/page.ts'
import { CELLS, type Path, type Tile } from '../board.ts'
import type { RoundEvent, RoundState } from '../round-state.ts'

export interface PageTile extends Tile {
  trait?: Trait
  /** The letter that a lock is keeping. */
  locked?: string
}

export type PageBoard = readonly PageTile[]

/** A board with holes in it. */
export type PageRemains = readonly (PageTile | undefined)[]

/** One try at a page of the adventure. */
export interface PageRound extends RoundState {
  board: PageBoard
  page: number
  /** From 1. */
  attempt: number
  /** Dealt to the boss. */
  damage: number
  /** Set as it ends: 0 for a loss. */
  stars?: number
}

/** The host holds rounds of every kind as one type. With a page in play, its rounds are these. */
export const asPageRound = (state: RoundState): PageRound => state as PageRound

export interface Sweep {
  power: Power
  from: number
  cells: Path
}

/** What a word does to the board, known before it is played. Cells are as they were before it. */
export interface Effects {
  /** In the order that they set each other off. */
  sweeps: readonly Sweep[]
  cleared: readonly { target: Target; cell: number }[]
  doused: Path
  prize?: PageTile
}

/** All that a move did, for the scene, the sounds and a screen reader to tell. */
export interface Changes extends Effects {
  damage: number
  /** The theme's word that it was. */
  found?: string
  /** Where ink has spread to. */
  spread: Path
  /** `victims` are the tiles in those cells before it lands. */
  attack?: { hazard: Hazard; cells: Path; victims: readonly PageTile[] }
}

/** On a page, the event of a word or a scramble also carries that move's changes. */
export type PageEvent = RoundEvent & { changes?: Changes }

export const changesIn = (event: PageEvent): Changes | undefined => event.changes

export const isPower = (trait: Trait | undefined): trait is Power =>
  POWERS.some((power) => power === trait)

export const isPlain = (tile: Pick<PageTile, 'kind' | 'trait'> | undefined): boolean =>
  tile?.kind === 'plain' && !tile.trait

export const cellsWith = (board: PageRemains, trait: Trait): number[] =>
  CELLS.filter((cell) => board[cell]?.trait === trait)

export const countTiles = (board: PageRemains): number =>
  board.filter((tile) => tile && tile.trait !== 'gap').length
