import { disposeObject } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import { groupOf, TILE_COUNT, type Tile } from '../rules/round-state.ts'
import type { RoundEvent } from '../rules/step.ts'
import type { Block, MakeBlock } from './block.ts'
import { groupColour } from './palette.ts'
import type { RoundPlan } from './plan/plan.ts'
import { createTile, type TileView } from './tile.ts'
import { FUSE_MS, SHAKE_MS, SLIDE_MS, VERDICT_MS } from './timing.ts'

const DEAL_STAGGER_MS = 18
/** How high tiles travel, in corner radii. A found group passes over the others. */
const HIGH_ARC = 3.6
const LOW_ARC = 1.6

export interface BoardView {
  root: Group
  update(): void
  dealIn(): void
  press(tile: Tile, isDown: boolean): void
  animate(event: RoundEvent): void
}

/**
 * The tiles and bars. Each animation ends at the current state, so input never has to wait.
 * `onMerged` hears a group that the player found turn into its bar.
 */
export function createBoard(
  plan: RoundPlan,
  makeBlock: MakeBlock,
  motion: Motion,
  onMerged: (group: number) => void,
): BoardView {
  const { position, tintOf } = plan
  const root = new Group()
  const tiles = new Map<Tile, TileView>()
  const tilesOf = (group: number): Tile[] =>
    [...tiles.keys()].filter((tile) => groupOf(tile) === group)
  const viewsOf = (subset: readonly Tile[]): TileView[] =>
    subset.flatMap((tile) => tiles.get(tile) ?? [])

  function addBar(group: number): Block {
    const bar = makeBlock(plan.bar(group))
    root.add(bar)
    return bar
  }

  function showSelection(subset: readonly Tile[]): void {
    const { selected, found } = position()
    // A found group stays lit on its way to the bar.
    const isLit = (tile: Tile): boolean => selected.includes(tile) || found.includes(groupOf(tile))
    for (const tile of subset) tiles.get(tile)?.showSelected(isLit(tile), tintOf(tile))
  }

  function slideAll(arcOf: (tile: Tile) => number): void {
    for (const [tile, view] of tiles) view.slideTo(plan.tile(tile).face, arcOf(tile))
  }

  function replaceWithBar(group: number): void {
    for (const view of viewsOf(tilesOf(group))) disposeObject(view.block)
    for (const tile of tilesOf(group)) tiles.delete(tile)
    const scale = addBar(group).scale.set(1.03, 1.14, 1)
    motion.to(scale, { x: 1, y: 1 }, { ms: 600, easing: 'spring' })
    if (position().found.includes(group)) onMerged(group)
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
    const { open, revealed, found, hinted } = position()
    switch (event.type) {
      case 'selected':
      case 'deselected':
        tiles.get(event.tile)?.press(false)
        return tiles.get(event.tile)?.showSelected(event.type === 'selected', tintOf(event.tile))
      case 'marked':
        return showSelection([event.tile])
      case 'refused':
        return tiles.get(event.tile)?.shake()
      case 'cleared':
        return showSelection(open)
      case 'shuffled':
        return slideAll((tile) => (HIGH_ARC * (open.indexOf(tile) + 1)) / TILE_COUNT)
      case 'wrong':
      case 'repeated':
        return reject(event.tiles)
      case 'found':
        return motion.after(VERDICT_MS, () => merge(event.group))
      case 'hinted':
        return viewsOf(hinted).forEach((view) => view.hop())
      case 'lost': {
        const missed = revealed.slice(found.length)
        return missed.forEach((group, order) =>
          motion.after(VERDICT_MS + SHAKE_MS + order * FUSE_MS, () => merge(group)),
        )
      }
    }
  }

  position().revealed.forEach(addBar)
  for (const tile of position().open) {
    const view = createTile(makeBlock(plan.tile(tile)), motion)
    tiles.set(tile, view)
    root.add(view.block)
  }
  showSelection(position().open)

  return {
    root,
    animate,
    update: () => tiles.forEach((view) => view.update()),
    dealIn: () =>
      [...tiles.values()].forEach((view, index) => view.dealIn(index * DEAL_STAGGER_MS)),
    press: (tile, isDown) => tiles.get(tile)?.press(isDown),
  }
}
