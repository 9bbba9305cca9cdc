import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { MakeBlock } from './block.ts'
import { createBoard, type BoardView } from './board.ts'
import type { RoundPlan } from './plan/plan.ts'
import { createSlots } from './slots.ts'
import { createTitle, type Title } from './title.ts'

/** All of one round's blocks. It is rebuilt when the layout changes, and for a list's next board. */
export interface RoundView {
  plan: RoundPlan
  root: Group
  /** The part of `root` that casts shadows. */
  raised: Group
  board: BoardView
  title: Title
}

export function createRoundView(plan: RoundPlan, makeBlock: MakeBlock, motion: Motion): RoundView {
  const title = createTitle(plan.title, makeBlock, motion)
  const slots = createSlots(plan.slots, makeBlock)
  const board = createBoard(plan, makeBlock, motion, (group) => slots.fill(group, motion))
  for (const group of plan.position().found) slots.fill(group)
  const still = [...plan.badge, ...plan.loose].map(makeBlock)
  const raised = new Group().add(title.root, slots.filled, board.root, ...still)
  return { plan, root: new Group().add(raised, slots.empty), raised, board, title }
}
