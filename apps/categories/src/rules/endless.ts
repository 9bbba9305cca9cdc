import type { SeriesNumber } from './generator/series.ts'
import type { Progress } from './progress.ts'

/** The numbers of the finished puzzles in each series. */
export type FinishedEndless = Readonly<Record<SeriesNumber, readonly number[]>>

const NONE_FINISHED: FinishedEndless = { 1: [], 2: [] }

export function mergeFinished(mine = NONE_FINISHED, theirs = NONE_FINISHED): FinishedEndless {
  const union = (series: SeriesNumber): number[] => [
    ...new Set([...mine[series], ...theirs[series]]),
  ]
  return { 1: union(1), 2: union(2) }
}

export function withEndlessFinished(
  progress: Progress,
  series: SeriesNumber,
  number: number,
): Progress {
  const finished = { ...NONE_FINISHED, [series]: [number] }
  return { ...progress, finishedEndless: mergeFinished(progress.finishedEndless, finished) }
}

export function countEndless({ endless, finishedEndless = NONE_FINISHED }: Progress): number {
  const laterInFirst = finishedEndless[1].filter((number) => number > endless)
  return endless + laterInFirst.length + finishedEndless[2].length
}

/** The lowest number of the second series that is not yet finished. */
export function nextEndlessNumber({ finishedEndless = NONE_FINISHED }: Progress): number {
  const finished = new Set(finishedEndless[2])
  let number = 1
  while (finished.has(number)) number++
  return number
}
