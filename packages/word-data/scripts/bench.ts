import { readFileSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { gunzipSync, gzipSync } from 'node:zlib'
import { medianMs, percentile, printBenchmark } from '@lexicade/config/benchmark'
import { loadDictionary } from '../src/dictionary/dictionary.ts'
import { dictionaryPath } from '../src/dictionary/node.ts'

const RUNS = 7
const MEGABYTE = 1_000_000
const SETTLE_MS = 50

interface TrieNode {
  isWord: boolean
  children: Record<string, TrieNode>
}

/** The baseline: a trie of objects, built from a gzipped word list. */
function loadTrie(file: Uint8Array): TrieNode {
  const root: TrieNode = { isWord: false, children: {} }
  for (const word of gunzipSync(file).toString().split('\n')) {
    let node = root
    for (const letter of word) node = node.children[letter] ??= { isWord: false, children: {} }
    node.isWord = true
  }
  return root
}

setFlagsFromString('--expose-gc')
const collectGarbage: () => void = runInNewContext('gc')

async function bytesInUse(): Promise<number> {
  // Buffers are freed in the background, a little after the collection that finds them.
  collectGarbage()
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** The median time of a load, and the mean memory that each loaded copy keeps. */
async function measure(load: () => unknown): Promise<{ ms: number; megabytes: number }> {
  const copies: unknown[] = []
  const times: number[] = []
  const before = await bytesInUse()
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now()
    copies.push(await load())
    times.push(performance.now() - start)
  }
  const bytes = (await bytesInUse()) - before
  return { ms: percentile(times, 0.5), megabytes: bytes / copies.length / MEGABYTE }
}

const file = readFileSync(dictionaryPath)
const dictionary = await loadDictionary(file)
const words = [...dictionary.words()]
const wordList = gzipSync(words.join('\n'), { level: 9 })

const graph = await measure(() => loadDictionary(file))
const trie = await measure(() => loadTrie(wordList))
const lookUpMs = medianMs(() => words.every(dictionary.has))

printBenchmark(`Dictionary of ${dictionary.size} words`, [
  {
    name: 'File, as sent',
    value: file.length / 1000,
    unit: 'kB',
    atMost: 330,
    detail: `a gzipped word list is ${Math.round(wordList.length / 1000)} kB`,
  },
  { name: 'Memory', value: graph.megabytes, unit: 'MB', atMost: 2 },
  {
    name: 'Less memory than an object trie',
    value: trie.megabytes / graph.megabytes,
    unit: '×',
    detail: `${graph.megabytes.toFixed(2)} MB against ${trie.megabytes.toFixed(1)} MB`,
  },
  {
    name: 'Faster to load than an object trie, inflating included',
    value: trie.ms / graph.ms,
    unit: '×',
    detail: `${graph.ms.toFixed(1)} ms against ${trie.ms.toFixed(0)} ms`,
  },
  { name: 'Look up a word', value: (lookUpMs * 1_000_000) / words.length, unit: 'ns' },
])
