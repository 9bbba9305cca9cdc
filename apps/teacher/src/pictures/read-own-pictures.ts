import { InputError } from '@lexicade/engine-core/input-error'
import { LIST_LIMITS, type Entry } from '@lexicade/word-data/word-list'
import { matchFiles } from '../model/match-files.ts'
import { shrinkPicture } from './shrink.ts'

const MAX_FILES = LIST_LIMITS.entries

export interface OwnPictureResult {
  pictures: { row: number; picture: string }[]
  unmatched: File[]
  /** A sentence for each file that was too large or unreadable. */
  problems: string[]
}

export function assertFileCount(files: readonly File[]): void {
  if (files.length > MAX_FILES) {
    throw new InputError(`That is ${files.length} pictures. The limit is ${MAX_FILES} at a time.`)
  }
}

/** Shrinks the files that name an entry, one at a time, as a decoded photo can take 100 MB. */
export async function readOwnPictures(
  files: readonly File[],
  entries: readonly Entry[],
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<OwnPictureResult> {
  const { matched, unmatched } = matchFiles(files, entries)
  const result: OwnPictureResult = { pictures: [], unmatched, problems: [] }
  for (const [done, [file, rows]] of [...matched].entries()) {
    if (signal.aborted) break
    onProgress(done, matched.size)
    try {
      const picture = await shrinkPicture(file)
      result.pictures.push(...rows.map((row) => ({ row, picture })))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      result.problems.push(error.message)
    }
  }
  return result
}
