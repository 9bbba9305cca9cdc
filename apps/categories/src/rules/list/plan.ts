import { fitGroups } from '@lexicade/classroom/fit/groups'
import { InputError } from '@lexicade/engine-core/input-error'
import type { Random } from '@lexicade/engine-core/random'
import type { WordList } from '@lexicade/word-data/word-list'
import { itemsByGroup, type Board } from './board.ts'
import { createGroupDealer } from './group-boards.ts'
import { createPairDealer } from './pair-boards.ts'

/** A board of groups that asks for less of its words than this is mostly a repeat. */
const MIN_DUE_SHARE = 1 / 3

export interface Planner {
  list: WordList
  usable: readonly number[]
  /** The boards that play every entry of `queue`. Those in `met` have been asked before. */
  plan(queue: readonly number[], met: ReadonlySet<number>, random: Random): Board[]
}

/** From a list to its boards. Throws an `InputError` for a list that makes none. */
export function createPlanner(list: WordList): Planner {
  const { usable, problem } = fitGroups(list)
  if (problem) throw new InputError(problem)
  const dealGroups = createGroupDealer(list.entries, usable)
  const dealPairs = createPairDealer(list, usable)
  const isBare = (item: number): boolean =>
    !list.entries[item]?.meaning && !list.entries[item]?.picture

  function isWorthPlaying(items: readonly number[], due: ReadonlySet<number>): boolean {
    const asked = items.filter((item) => due.has(item))
    return asked.length >= items.length * MIN_DUE_SHARE || asked.some(isBare)
  }

  function plan(queue: readonly number[], met: ReadonlySet<number>, random: Random): Board[] {
    const due = new Set(queue)
    const boards: Board[] = []
    function add(board: Board): void {
      boards.push(board)
      for (const item of itemsByGroup(board).flat()) due.delete(item)
    }
    for (;;) {
      const groups = dealGroups(due, random)
      if (!groups || !isWorthPlaying(groups.flat(), due)) break
      add({ kind: 'groups', groups })
    }
    while (due.size > 0) add(dealPairs([...due], met, random))
    return boards
  }

  return { list, usable, plan }
}
