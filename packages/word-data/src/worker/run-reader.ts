import { DownloadError } from '@lexicade/engine-core/download-error'
import { wrap } from 'comlink'
import { assertFileSize, LimitError, MAX_READ_SECONDS, ReadError } from '../files/file-limits.ts'
import type { Decisions } from '../files/report.ts'
import type { Failure, ReaderService } from './serve-reader.ts'

const TOO_SLOW = `Reading took longer than the limit of ${MAX_READ_SECONDS} seconds. Copy the part that you need, and paste that.`

function toError({ kind, message, ambiguities = [], table }: Failure): Error {
  if (kind === 'download') return new DownloadError(message)
  const error = kind === 'limit' ? new LimitError(message) : new ReadError(message)
  return Object.assign(error, { ambiguities, table })
}

/**
 * Calls `onLimit` when the worker has been busy for too long, and returns a function that stops
 * watching. A worker that is waiting for a download still answers, so a slow network costs nothing.
 */
function watchBusyTime(ping: () => Promise<void>, onLimit: () => void): () => void {
  let state: 'starting' | 'asked' | 'answered' = 'starting'
  let busySeconds = 0
  const ask = (): void => void ping().then(() => (state = 'answered'))
  ask()
  const timer = setInterval(() => {
    if (state === 'asked' && ++busySeconds >= MAX_READ_SECONDS) onLimit()
    if (state !== 'answered') return
    state = 'asked'
    ask()
  }, 1000)
  return () => clearInterval(timer)
}

/** Reads in a worker of its own, which ends with the reading, the time limit or `signal`. */
export async function runReader<Result>(
  startWorker: () => Worker,
  source: File | string,
  decisions: Decisions,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted()
  assertFileSize(typeof source === 'string' ? source.length : source.size)
  const worker = startWorker()
  const service = wrap<ReaderService<unknown>>(worker)
  let stopWatching: (() => void) | undefined
  const interruption = new Promise<never>((_resolve, reject) => {
    worker.addEventListener('error', () => reject(new DownloadError('The reader did not arrive.')))
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true })
    stopWatching = watchBusyTime(
      () => service.ping(),
      () => reject(new LimitError(TOO_SLOW)),
    )
  })
  try {
    const outcome = await Promise.race([interruption, service.read(source, decisions)])
    if ('failure' in outcome) throw toError(outcome.failure)
    return outcome.result as Result
  } finally {
    stopWatching?.()
    worker.terminate()
  }
}
