import { disposeObject } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { Round } from '../round.ts'
import { foundGroups } from '../rules/game.ts'
import { badgeOf } from '../wording.ts'
import { createBadge } from './badge.ts'
import type { MakeBlock } from './block.ts'
import { createBoard, type Board } from './board.ts'
import type { Areas } from './layout.ts'
import { createLooseBlocks } from './loose-blocks.ts'
import { createSlots } from './slots.ts'
import { createTitle, type Title } from './title.ts'

/** Everything that lies on the quilt for one round at one size. */
export interface Pieces {
  root: Group
  /** The part of `root` that casts shadows. */
  raised: Group
  board: Board
  title: Title
  dispose(): void
}

export function layOutPieces(
  round: Round,
  areas: Areas,
  makeBlock: MakeBlock,
  motion: Motion,
): Pieces {
  const title = createTitle(areas.title, makeBlock, motion)
  const slots = createSlots(areas.slots, makeBlock)
  const badge = createBadge(areas.badge, badgeOf(round.place), makeBlock)
  const onMerged = (group: number): void => slots.fill(group, motion)
  const board = createBoard({ round, area: areas.board, makeBlock, motion, onMerged })
  for (const group of foundGroups(round.state.peek())) slots.fill(group)
  const raised = new Group().add(
    title.group,
    badge,
    slots.filled,
    board.group,
    createLooseBlocks(areas.board, makeBlock),
  )
  const root = new Group().add(raised, slots.empty)
  return {
    root,
    raised,
    board,
    title,
    dispose() {
      motion.cancel()
      disposeObject(root)
    },
  }
}
