import type { Dispose } from '@lexicade/engine-core/listen'
import { withWords } from '../../rules/library/library.ts'
import type { Progress } from '../../rules/progress.ts'
import type { Saves } from './standing.ts'

function wordsIn({ games, records }: Progress): string[] {
  const scored = games.flatMap(({ played, best }) => [...played, best])
  return [...scored, records.bestWord, records.longestWord].flatMap((each) => each?.[0] ?? [])
}

/** Adds the words of saved rounds and records, now and after an import: they may predate the library. */
export function countPastPlay({ library, progress }: Saves): Dispose {
  const add = (): void =>
    library.save.update((data) => withWords(data, wordsIn(progress.state.peek())))
  add()
  return progress.onReplace(add)
}
