import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import type { Reader } from '@lexicade/ui-kit/reading'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import type { PuzzlesResult } from '@lexicade/word-data/read-puzzles'
import { readPuzzlesInWorker } from '@lexicade/word-data/read-puzzles-in-worker'
import { hasWords } from './editing.ts'

/** Reads a file, pasted text or a puzzle's link. */
export const readSource: Reader<PuzzlesResult> = async (source, decisions, signal) => {
  if (typeof source === 'string') {
    const linked = await decodeLink(puzzleLink, source)
    if (linked) return { puzzles: [linked], warnings: [], ambiguities: [] }
    if (/^\s*https?:\/\/\S+\s*$/.test(source)) {
      throw new InputError('This link holds no puzzle. A puzzle’s link has “#puzzle=” in it.')
    }
  }
  const result = await readPuzzlesInWorker(source, decisions, signal)
  if (result.puzzles.some(hasWords)) return result
  throw new InputError('That has no words in it. It may be a picture puzzle.')
}
