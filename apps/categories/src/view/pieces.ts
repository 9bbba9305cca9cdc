import { disposeObject } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { Round } from '../game.ts'
import { badgeOf } from '../routes.ts'
import { foundGroups } from '../rules/round-state.ts'
import { createBadge } from './badge.ts'
import type { MakeBlock } from './block.ts'
import { createBoard, type Board } from './board.ts'
import type { Layout } from './layout.ts'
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
  layout: Layout,
  makeBlock: MakeBlock,
  motion: Motion,
): Pieces {
  const title = createTitle(layout.title, makeBlock, motion)
  const slots = createSlots(layout.slots, makeBlock)
  const badge = createBadge(layout.badge, badgeOf(round.route), makeBlock)
  const onMerged = (group: number): void => slots.fill(group, motion)
  const board = createBoard({ round, area: layout.board, makeBlock, motion, onMerged })
  for (const group of foundGroups(round.state.peek())) slots.fill(group)
  const raised = new Group().add(
    title.group,
    badge,
    slots.filled,
    board.group,
    createLooseBlocks(layout.board, makeBlock),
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
