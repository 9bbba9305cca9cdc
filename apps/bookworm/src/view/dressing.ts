import type { Motion } from '@lexicade/engine-core/motion'
import type { Group } from 'three'
import type { RoundSession, Speller } from '../play/speller.ts'
import type { RoundState } from '../rules/round-state.ts'
import type { TileSkin } from './board-view.ts'
import type { Framing } from './camera.ts'
import type { Particles } from './particles.ts'
import type { RoomLight } from './room.ts'
import type { DrawSprite } from './sprites.ts'
import type { TileViews } from './tile-views.ts'
import type { Mood } from './worm/mood.ts'

/** What the scene lends to a dressing. */
export interface SceneParts {
  host: RoundSession
  speller: Speller
  motion: Motion
  particles: Particles
  tiles: TileViews
}

/** A mode's own scenery and tiles, in place of the usual book, card and far wall. */
export interface Dressing {
  root: Group
  skin: TileSkin
  light: RoomLight
  /** Where the worm's usual mood will not do. */
  moodOf(state: RoundState): Mood | undefined
  fit(framing: Framing): void
  /** `blaze` goes from 0 to 1 as the room burns. */
  update(time: number, blaze: number): void
  addSprites(draw: DrawSprite, time: number): void
  dispose(): void
}
