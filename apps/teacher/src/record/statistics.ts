import type { IsoDate } from '@lexicade/engine-core/calendar'
import { mondayOf } from '@lexicade/engine-core/weeks'
import { addTo } from '../model/groups.ts'
import type { Work } from './gradebook.ts'
import type { Column } from './marker.ts'

export type Which = 'first' | 'best'

export function averageOf(work: readonly Work[], which: Which = 'first'): number {
  return Math.round(work.reduce((sum, each) => sum + each[which].percent, 0) / (work.length || 1))
}

export interface Week {
  monday: IsoDate
  first: number
  best: number
}

/** The average scores of each week in which work was begun, in order. */
export function weeksOf(work: readonly Work[]): Week[] {
  const byWeek = new Map<IsoDate, Work[]>()
  for (const each of work) addTo(byWeek, mondayOf(each.first.result.date), each)
  return Array.from(byWeek, ([monday, done]) => {
    return { monday, first: averageOf(done), best: averageOf(done, 'best') }
  }).sort((a, b) => a.monday.localeCompare(b.monday))
}

export interface Difficulty {
  column: Column
  /** The work in which it was last asked. */
  work: Work
  asked: number
  /** How many pupils got it wrong, or needed a hint. */
  missed: number
  /** Each wrong answer with its count, the commonest first. */
  mistakes: [answer: string, count: number][]
}

/**
 * The items that were missed at a first attempt, the most missed first. Where a pupil met one in
 * several assignments, the latest counts, so a word that has since been learnt drops out.
 */
export function difficultiesOf(all: readonly Work[]): Difficulty[] {
  const items = new Map<string, Map<string, { column: Column; work: Work }>>()
  const byDate = [...all].sort(
    ({ first: { result: a } }, { first: { result: b } }) =>
      a.date.localeCompare(b.date) || a.addedAt - b.addedAt,
  )
  for (const work of byDate) {
    for (const column of work.first.marks.keys()) {
      if (!column.entry && !column.question) continue
      const key = [column.label, column.detail, column.question?.picture].join('\n')
      items.set(key, (items.get(key) ?? new Map()).set(work.pupil.id, { column, work }))
    }
  }
  return [...items.values()]
    .flatMap((byPupil): Difficulty | [] => {
      const met = [...byPupil.values()]
      const marks = met.flatMap(({ column, work }) => work.first.marks.get(column) ?? [])
      const missed = marks.filter(({ verdict }) => verdict !== 'right')
      const counts = new Map<string, number>()
      for (const { given } of missed) if (given) counts.set(given, (counts.get(given) ?? 0) + 1)
      const mistakes = [...counts].sort((a, b) => b[1] - a[1])
      const last = met.at(-1)
      if (!last || missed.length === 0) return []
      return { ...last, asked: marks.length, missed: missed.length, mistakes }
    })
    .reverse()
    .sort((a, b) => b.missed / b.asked - a.missed / a.asked || b.missed - a.missed)
}
