import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createDictionary, loadDictionary, NO_NODE } from './dictionary.ts'
import { encodeDictionary } from './encode.ts'

const anyWord = fc.stringMatching(/^[abyz]{1,6}$/)
const anyEntry = fc.record({
  word: anyWord,
  commonness: fc.constantFrom('very-common', 'common', 'rare'),
  suitsClassroom: fc.boolean(),
})
const anyEntries = fc.uniqueArray(anyEntry, { selector: ({ word }) => word, maxLength: 60 })
const isSuggestable = (entry) => entry.suitsClassroom && entry.commonness !== 'rare'
const letterOf = (character) => character.charCodeAt(0) - 97
const walk = (dictionary, prefix) =>
  [...prefix].reduce((node, next) => dictionary.child(node, letterOf(next)), dictionary.root)

describe('a dictionary', () => {
  it('holds exactly the words and grades that it was given', () => {
    fc.assert(
      fc.property(anyEntries, anyWord, (entries, other) => {
        const dictionary = createDictionary(entries)
        const words = entries.map(({ word }) => word).sort()
        expect([...dictionary.words()]).toEqual(words)
        expect(dictionary.size).toBe(words.length)
        expect(dictionary.has(other)).toBe(words.includes(other))
        for (const entry of entries) {
          expect(dictionary.commonness(entry.word)).toBe(entry.commonness)
          expect(dictionary.isSuggestable(entry.word)).toBe(isSuggestable(entry))
        }
      }),
    )
  })

  it('tells a solver what lies at and below any prefix', () => {
    fc.assert(
      fc.property(anyEntries, fc.stringMatching(/^[abyz]{0,3}$/), (entries, prefix) => {
        const dictionary = createDictionary(entries)
        const node = walk(dictionary, prefix)
        const below = entries.filter(({ word }) => word.startsWith(prefix))
        const here = below.find(({ word }) => word === prefix)
        const nextLetters = below
          .filter((entry) => entry !== here)
          .reduce((mask, { word }) => mask | (1 << letterOf(word[prefix.length])), 0)
        expect(node === NO_NODE).toBe(prefix !== '' && below.length === 0)
        expect(dictionary.nextLetters(node)).toBe(nextLetters)
        expect(dictionary.isWordAt(node)).toBe(here !== undefined)
        expect(dictionary.commonnessAt(node)).toBe(here?.commonness)
        expect(dictionary.isSuggestableAt(node)).toBe(here !== undefined && isSuggestable(here))
        expect(dictionary.leadsToSuggestable(node)).toBe(below.some(isSuggestable))
      }),
    )
  })

  it('ignores case, and refuses everything but letters', () => {
    const dictionary = createDictionary(['Cat'])
    expect(['cat', 'CAT', 'cAt'].map(dictionary.has)).toEqual([true, true, true])
    expect(['', 'ca', 'cat ', 'c!t', 'cát', 'ţat', '__proto__'].filter(dictionary.has)).toEqual([])
  })

  it('names an entry that it cannot hold', () => {
    expect(() => createDictionary(["don't"])).toThrow(`"don't" is not a word`)
    expect(() => createDictionary(['a'.repeat(65)])).toThrow('1 to 64 letters')
  })
})

describe('loading', () => {
  const plain = encodeDictionary(['cat', 'cats', 'dog', 'dogs'].map((word) => ({ word })))
  const file = gzipSync(plain)
  afterEach(() => vi.unstubAllGlobals())

  it.each([
    ['as it is stored', file],
    ['after a host has inflated it', plain],
  ])('fetches a file %s', async (_, body) => {
    vi.stubGlobal('fetch', async () => new Response(body))
    expect([...(await loadDictionary('words.dawg')).words()]).toEqual([
      'cat',
      'cats',
      'dog',
      'dogs',
    ])
  })

  it('names the address and the cause when a download fails', async () => {
    vi.stubGlobal('fetch', async () => new Response('', { status: 404 }))
    await expect(loadDictionary('words.dawg')).rejects.toThrow('from words.dawg (status 404)')
    vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')))
    await expect(loadDictionary('words.dawg')).rejects.toThrow('(offline)')
  })

  it('refuses a file cut short at any point', async () => {
    for (const bytes of [file, plain]) {
      for (let length = 0; length < bytes.length; length++) {
        await expect(loadDictionary(bytes.subarray(0, length))).rejects.toThrow('damaged')
      }
    }
  })

  it('refuses a file with a changed byte', async () => {
    const changed = Uint8Array.from(file)
    changed[20] ^= 1
    await expect(loadDictionary(changed)).rejects.toThrow('damaged')
  })

  it('refuses a web page served in its place', async () => {
    const page = new TextEncoder().encode('<!doctype html><title>Not found</title>')
    await expect(loadDictionary(page)).rejects.toThrow('not a dictionary file')
  })

  it('refuses a newer format', async () => {
    await expect(loadDictionary(plain.with(4, 2))).rejects.toThrow('has format 2')
  })
})
