import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { dictionaryPath, readDictionary } from '@lexicade/word-data/node'
import { expect, test, vi } from 'vitest'
import { rate } from '../rules/rating.ts'
import { loadRealWords } from './real-words.ts'

test('today’s words earn the third star, and so does every word that ever did', async () => {
  const read = (url) => readFile(join(dictionaryPath, '..', basename(url)))
  vi.stubGlobal('fetch', async (url) => new Response(await read(url)))
  const [words, first] = await Promise.all([loadRealWords(), readDictionary('english-v1')])
  const ratingOf = (word) => rate({ words: [word], isWithinPar: true }, words)
  expect(['DODGEBALL', 'QZX'].map(ratingOf)).toEqual([3, 2])
  expect([...first.words()].filter((word) => !words.has(word))).toEqual([])
})
