import type { Decisions } from '../files/report.ts'
import type { PuzzlesResult } from '../puzzles/read-puzzles.ts'
import { runReader } from './run-reader.ts'

const startWorker = (): Worker =>
  new Worker(new URL('./puzzles-worker.js', import.meta.url), { type: 'module' })

/** `previewPuzzles` for a page. It rejects as `readMaterialInWorker` does. */
export function readPuzzlesInWorker(
  source: File | string,
  decisions: Decisions = {},
  signal?: AbortSignal,
): Promise<PuzzlesResult> {
  return runReader(startWorker, source, decisions, signal)
}
