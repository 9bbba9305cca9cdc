import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { Round } from '../game.ts'
import { badgeOf } from '../routes.ts'
import { foundGroups } from '../rules/round-state.ts'
import { createBadge } from './badge.ts'
import type { MakeBlock } from './block.ts'
import { createBoard, type BoardView } from './board.ts'
import type { Layout } from './layout.ts'
import { createLooseBlocks } from './loose-blocks.ts'
import { createSlots } from './slots.ts'
import { createTitle, type Title } from './title.ts'

/** All of one round's blocks. It is rebuilt when the layout changes. */
export interface RoundView {
  root: Group
  /** The part of `root` that casts shadows. */
  raised: Group
  board: BoardView
  title: Title
}

export function createRoundView(
  round: Round,
  layout: Layout,
  makeBlock: MakeBlock,
  motion: Motion,
): RoundView {
  const title = createTitle(layout.title, makeBlock, motion)
  const slots = createSlots(layout.slots, makeBlock)
  const badge = createBadge(layout.badge, badgeOf(round.route), makeBlock)
  const onMerged = (group: number): void => slots.fill(group, motion)
  const board = createBoard({ round, box: layout.board, makeBlock, motion, onMerged })
  for (const group of foundGroups(round.state.peek())) slots.fill(group)
  const looseBlocks = createLooseBlocks(layout.board, makeBlock)
  const raised = new Group().add(title.root, badge, slots.filled, board.root, looseBlocks)
  return { root: new Group().add(raised, slots.empty), raised, board, title }
}
