import { DownloadError } from '@lexicade/engine-core/download-error'
import { afterEach, expect, it, vi } from 'vitest'
import { LimitError, MAX_READ_SECONDS, ReadError } from '../files/file-limits.ts'
import { previewPuzzles } from '../puzzles/read-puzzles.ts'
import { runReader } from './run-reader.ts'
import { serveReader } from './serve-reader.ts'

/** A worker that is one end of a channel. `block` stops it answering, as a long computation would. */
function fakeWorker(read) {
  const { port1, port2 } = new MessageChannel()
  const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) })
  serveReader(read, port2)
  return Object.assign(worker, { block: () => port2.close() })
}

const never = () => new Promise(() => {})
const roundTrips = async () => {
  for (let turn = 0; turn < 5; turn++) await new Promise((done) => setImmediate(done))
}
async function passSeconds(seconds) {
  for (let second = 0; second < seconds; second++) {
    await roundTrips()
    vi.advanceTimersByTime(1000)
  }
}

afterEach(() => vi.useRealTimers())

it('reads a file with the decisions, then ends the worker', async () => {
  const worker = fakeWorker(async (bytes, options) => ({ size: bytes.byteLength, ...options }))
  const result = await runReader(() => worker, new Blob(['abc']), { header: '2' })
  expect(result).toMatchObject({ size: 3, decisions: { header: '2' } })
  expect(worker.terminate).toHaveBeenCalled()
})

it('gives back a ReadError with its table and ambiguities', async () => {
  const worker = fakeWorker(previewPuzzles)
  const error = await runReader(() => worker, 'cat\tgato', {}).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ReadError)
  expect(error).toMatchObject({
    table: { roles: ['title', 'word'] },
    ambiguities: [{ id: 'layout' }],
  })
})

it('gives a DownloadError when the worker or a library does not arrive', async () => {
  const lacking = fakeWorker(() => Promise.reject(new DownloadError('No')))
  await expect(runReader(() => lacking, 'a', {})).rejects.toBeInstanceOf(DownloadError)
  const missing = fakeWorker(never)
  const reading = runReader(() => missing, 'a', {})
  missing.dispatchEvent(new Event('error'))
  await expect(reading).rejects.toBeInstanceOf(DownloadError)
})

it('ends the worker when the reading is aborted', async () => {
  const worker = fakeWorker(never)
  const controller = new AbortController()
  const reading = runReader(() => worker, 'a', {}, controller.signal)
  controller.abort()
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' })
  expect(worker.terminate).toHaveBeenCalled()
})

it('ends a worker that computes past the limit, and not one that waits', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const worker = fakeWorker(never)
  const reading = runReader(() => worker, 'a', {}).catch((thrown) => thrown)
  await passSeconds(MAX_READ_SECONDS * 2)
  expect(worker.terminate).not.toHaveBeenCalled()
  worker.block()
  await passSeconds(MAX_READ_SECONDS + 1)
  expect(await reading).toBeInstanceOf(LimitError)
  expect(worker.terminate).toHaveBeenCalled()
})
