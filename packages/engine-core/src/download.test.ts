import { afterEach, expect, test, vi } from 'vitest'
import { DownloadError } from './download-error.ts'
import { download } from './download.ts'

afterEach(() => vi.unstubAllGlobals())

function downloadText(answer: () => Promise<Response>) {
  vi.stubGlobal('fetch', answer)
  return download('words.txt', (response) => response.text())
}

const cutShort = () =>
  new ReadableStream({ pull: (stream) => stream.error(new TypeError('Reset')) })

test('gives what was read', async () => {
  expect(await downloadText(async () => new Response('cat'))).toBe('cat')
})

test.each([
  ['no connection', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['a missing file', async () => new Response('', { status: 404 })],
  ['a file that is cut short', async () => new Response(cutShort())],
])('%s is a DownloadError', async (_, answer) => {
  await expect(downloadText(answer)).rejects.toThrow(DownloadError)
})
