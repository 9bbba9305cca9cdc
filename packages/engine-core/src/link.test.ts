import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { InputError } from './input-error.ts'
import { decodeLink, encodeLink } from './link.ts'

const note = { kind: 'note', version: 1, schema: v.string('Expected text.'), maxBytes: 100_000 }

test('any text comes back as it went', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 2000, size: 'max' }), async (text) => {
      const fragment = await encodeLink(note, text)
      expect(await decodeLink(note, new URL(fragment, 'https://games.example/').href)).toBe(text)
    }),
    { numRuns: 40 },
  )
})

test('a link of version 1 opens in later versions', async () => {
  const later = {
    ...note,
    version: 2,
    schema: v.array(v.string()),
    migrations: { 1: (text) => [text] },
  }
  expect(await decodeLink(later, '#note=1.eJxTykjNyclXAgAJUgJZ')).toEqual(['hello'])
})

test('a link survives line wrapping and the end of a sentence', async () => {
  const fragment = await encodeLink(note, 'hello')
  expect(await decodeLink(note, `${fragment.slice(0, 12)}\r\n${fragment.slice(12)}).`)).toBe(
    'hello',
  )
})

test('a link of another kind is left to others', async () => {
  expect(await decodeLink(note, '#level=3')).toBeUndefined()
})

test('every cut of a link is called damaged', async () => {
  const fragment = await encodeLink(note, 'a message of some length')
  for (let end = '#note='.length; end < fragment.length; end++) {
    await expect(decodeLink(note, fragment.slice(0, end))).rejects.toThrow('damaged')
  }
})

test('a link that is too new, or of the wrong shape, says so', async () => {
  await expect(decodeLink(note, '#note=2.whatever')).rejects.toThrow('newer version')
  await expect(decodeLink(note, await encodeLink(note, 7))).rejects.toThrow('Expected text.')
})

test('a small link that expands enormously is refused by its limit', async () => {
  const payload = deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url')
  expect(payload.length).toBeLessThan(note.maxBytes)
  await expect(decodeLink(note, `#note=1.${payload}`)).rejects.toThrow('limit of 100 kB')
})

test('noise never gives anything but a readable error', async () => {
  const bytes = fc.uint8Array().map((noise) => Buffer.from(noise).toString('base64url'))
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), bytes), async (noise) => {
      await expect(decodeLink(note, `#note=1.${noise}`)).rejects.toThrow(InputError)
    }),
  )
})
