import { expect, onTestFinished, test, vi } from 'vitest'
import { downloadJson } from './download-json.ts'
import { describeFailure, sourceOf } from './errors.ts'

test.each([
  [new DOMException('', 'NoWebGLError'), 'WebGL 2'],
  [new RangeError('Too many tiles'), 'Too many tiles'],
  [new TypeError('game.download is not a function'), 'Something went wrong'],
  ['a plain string', 'a plain string'],
])('%s is explained in the player’s terms', (error, explanation) => {
  expect(describeFailure(error)).toContain(explanation)
})

test.each([
  ['a refusal in any language', () => Promise.reject(new TypeError('Échec du chargement'))],
  ['a missing file', async () => new Response('', { status: 404 })],
  ['a login page in its place', async () => new Response('<html>')],
])('%s is a failed download', async (_name, fetch) => {
  vi.stubGlobal('fetch', fetch)
  onTestFinished(vi.unstubAllGlobals)
  expect(await downloadJson('a.json').catch(describeFailure)).toContain('Check your connection')
})

test.each([
  [
    'Error: At 10:30:00\n    at JSON.parse (<anonymous>)\n    at f (http://a.test:8080/a.js:1:2)',
    'http://a.test:8080/a.js',
  ],
  [
    'Error: At 10:30:00\n    at chrome-extension://x/b.js:1:2\n    at http://a.test/a.js:1:2',
    'chrome-extension://x/b.js',
  ],
  ['parse@[native code]\nf@http://a.test/a.js:1:2', 'http://a.test/a.js'],
  ['@webkit-masked-url://hidden/:27:3', 'webkit-masked-url://hidden/'],
  [undefined, ''],
])('the stack %j begins in %j', (stack, source) => {
  expect(sourceOf(Object.assign(new Error('At 10:30:00'), { stack }))).toBe(source)
})
