import type { Decisions } from '../files/report.ts'
import type { MaterialResult } from '../readers/read-material.ts'
import { runReader } from './run-reader.ts'

// The name ends in .js, as it does in the published package. Bundlers find the source from it.
const startWorker = (): Worker =>
  new Worker(new URL('./material-worker.js', import.meta.url), { type: 'module' })

/**
 * `readMaterial` for a page, which stays responsive. Rejects with a `ReadError`, with a
 * `DownloadError` if the reader did not arrive, or with the reason of `signal`.
 */
export function readMaterialInWorker(
  source: File | string,
  decisions: Decisions = {},
  signal?: AbortSignal,
): Promise<MaterialResult> {
  return runReader(startWorker, source, decisions, signal)
}
