import { disposeObject } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { Round } from '../game.ts'
import { openHints } from '../rules/hints.ts'
import {
  foundGroups,
  groupOf,
  openTiles,
  revealedGroups,
  TILE_COUNT,
  tilesOf,
  wordOf,
  type Tile,
} from '../rules/round-state.ts'
import type { RoundEvent } from '../rules/step.ts'
import { barLabels, blockColours } from './bar.ts'
import type { Block, MakeBlock } from './block.ts'
import { barFace, tileFace, type Box, type Face } from './layout.ts'
import { groupColour } from './palette.ts'
import { createTile, FUSE_MS, SHAKE_MS, SLIDE_MS, type TileView } from './tile.ts'
import { VERDICT_MS } from './timing.ts'

const DEAL_STAGGER_MS = 18
/** How high tiles travel, in corner radii. A found group passes over the others. */
const HIGH_ARC = 3.6
const LOW_ARC = 1.6

interface Options {
  round: Pick<Round, 'content' | 'state'>
  box: Box
  makeBlock: MakeBlock
  motion: Motion
  /** Called when a group that the player found has turned into its bar. */
  onMerged(group: number): void
}

export interface BoardView {
  root: Group
  update(): void
  dealIn(): void
  press(tile: Tile, isDown: boolean): void
  animate(event: RoundEvent): void
}

/** The tiles and bars. Each animation ends at the current state, so input never has to wait. */
export function createBoard({ round, box, makeBlock, motion, onMerged }: Options): BoardView {
  const puzzle = round.content
  const root = new Group()
  const tiles = new Map<Tile, TileView>()
  const faceOf = (tile: Tile): Face => tileFace(box, round.state.peek().cells.indexOf(tile))
  const viewsOf = (subset: readonly Tile[]): TileView[] =>
    subset.flatMap((tile) => tiles.get(tile) ?? [])

  function addBar(group: number): Block | undefined {
    const content = puzzle.groups[group]
    if (!content) return undefined
    const face = barFace(box, revealedGroups(round.state.peek()).indexOf(group))
    const bar = makeBlock(face, blockColours(group), barLabels(face, group, content))
    root.add(bar)
    return bar
  }

  function showSelection(subset: readonly Tile[]): void {
    const state = round.state.peek()
    // A found group stays lit on its way to the bar.
    const isLit = (tile: Tile): boolean =>
      state.selected.includes(tile) || foundGroups(state).includes(groupOf(tile))
    for (const tile of subset) tiles.get(tile)?.showSelected(isLit(tile))
  }

  function slideAll(arcOf: (tile: Tile) => number): void {
    for (const [tile, view] of tiles) view.slideTo(faceOf(tile), arcOf(tile))
  }

  function replaceWithBar(group: number): void {
    for (const view of viewsOf(tilesOf(group))) disposeObject(view.block)
    for (const tile of tilesOf(group)) tiles.delete(tile)
    const scale = addBar(group)?.scale.set(1.03, 1.14, 1)
    if (scale) motion.to(scale, { x: 1, y: 1 }, { ms: 600, easing: 'spring' })
    if (foundGroups(round.state.peek()).includes(group)) onMerged(group)
  }

  function merge(group: number): void {
    // Each tile travels at its own height, so that crossing tiles do not z-fight.
    slideAll((tile) => (groupOf(tile) === group ? HIGH_ARC : LOW_ARC) + tile / TILE_COUNT)
    motion.after(SLIDE_MS, () => {
      for (const view of viewsOf(tilesOf(group))) view.fuse(groupColour(group))
      motion.after(FUSE_MS, () => replaceWithBar(group))
    })
  }

  function reject(subset: readonly Tile[]): void {
    motion.after(VERDICT_MS, () => viewsOf(subset).forEach((view) => view.shake()))
    motion.after(VERDICT_MS + SHAKE_MS, () => showSelection(subset))
  }

  function animate(event: RoundEvent): void {
    const state = round.state.peek()
    switch (event.type) {
      case 'selected':
      case 'deselected':
        tiles.get(event.tile)?.press(false)
        return tiles.get(event.tile)?.showSelected(event.type === 'selected')
      case 'refused':
        return tiles.get(event.tile)?.shake()
      case 'cleared':
        return showSelection(openTiles(state))
      case 'shuffled':
        return slideAll((tile) => (HIGH_ARC * state.cells.indexOf(tile)) / TILE_COUNT)
      case 'wrong':
      case 'repeated':
        return reject(event.tiles)
      case 'found':
        return motion.after(VERDICT_MS, () => merge(event.group))
      case 'hinted':
        return viewsOf(openHints(state).at(-1)?.pair ?? []).forEach((view) => view.hop())
      case 'lost': {
        const missed = revealedGroups(state).slice(foundGroups(state).length)
        return missed.forEach((group, order) =>
          motion.after(VERDICT_MS + SHAKE_MS + order * FUSE_MS, () => merge(group)),
        )
      }
    }
  }

  revealedGroups(round.state.peek()).forEach(addBar)
  for (const tile of openTiles(round.state.peek())) {
    const view = createTile(wordOf(puzzle, tile), faceOf(tile), makeBlock, motion)
    tiles.set(tile, view)
    root.add(view.block)
  }
  showSelection(round.state.peek().selected)

  return {
    root,
    animate,
    update: () => tiles.forEach((view) => view.update()),
    dealIn: () =>
      [...tiles.values()].forEach((view, index) => view.dealIn(index * DEAL_STAGGER_MS)),
    press: (tile, isDown) => tiles.get(tile)?.press(isDown),
  }
}
