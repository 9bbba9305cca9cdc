import {
  BASE_MARK,
  INDEX_FILE,
  type PartCode,
  PARTS_OF_SPEECH,
  SENSE_SEPARATOR,
  shardFile,
} from './shard.ts'

export interface Sense {
  /** The word that the text defines: "mouse" for "mice", and otherwise the word itself. */
  base: string
  partOfSpeech: (typeof PARTS_OF_SPEECH)[PartCode]
  text: string
}

export interface Definition {
  word: string
  /** One or more, the most usual first. */
  senses: Sense[]
}

export interface Definitions {
  /** Resolves to undefined for a word with no definition. Rejects if a file cannot be loaded. */
  define(word: string): Promise<Definition | undefined>
}

/** Returns the parsed JSON of one file in the definitions folder. */
export type FetchShard = (file: string) => Promise<unknown>

interface StoredSense {
  partOfSpeech: Sense['partOfSpeech']
  pointsToBase: boolean
  content: string
}

function damagedFileError(file: string): Error {
  return new Error(`The definitions file ${file} is damaged.`)
}

function isPartCode(code: string): code is PartCode {
  return Object.hasOwn(PARTS_OF_SPEECH, code)
}

function parseIndex(json: unknown, file: string): string[] {
  if (Array.isArray(json) && json.every((start) => typeof start === 'string')) return json
  throw damagedFileError(file)
}

function parseShard(json: unknown, file: string): Map<string, StoredSense[]> {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw damagedFileError(file)
  function parseSense(sense: string): StoredSense {
    const code = sense.charAt(0)
    if (!isPartCode(code)) throw damagedFileError(file)
    const pointsToBase = sense.charAt(1) === BASE_MARK
    return { partOfSpeech: PARTS_OF_SPEECH[code], pointsToBase, content: sense.slice(2) }
  }
  return new Map(
    Object.entries(json).map(([word, senses]) => {
      if (typeof senses !== 'string') throw damagedFileError(file)
      return [word, senses.split(SENSE_SEPARATOR).map(parseSense)]
    }),
  )
}

/** Loads each file once. A failure is forgotten, so the next request tries again. */
function createFileCache<Content>(
  fetchShard: FetchShard,
  parse: (json: unknown, file: string) => Content,
): (file: string) => Promise<Content> {
  const files = new Map<string, Promise<Content>>()

  async function load(file: string): Promise<Content> {
    let json: unknown
    try {
      json = await fetchShard(file)
    } catch (cause) {
      throw new Error(`The definitions file ${file} could not be loaded.`, { cause })
    }
    return parse(json, file)
  }

  return async (file) => {
    const content = files.get(file) ?? load(file)
    files.set(file, content)
    try {
      return await content
    } catch (error) {
      files.delete(file)
      throw error
    }
  }
}

export function createDefinitions(fetchShard: FetchShard): Definitions {
  const loadIndex = createFileCache(fetchShard, parseIndex)
  const loadShard = createFileCache(fetchShard, parseShard)

  async function storedSenses(word: string): Promise<StoredSense[]> {
    const start = (await loadIndex(INDEX_FILE)).findLast((candidate) => candidate <= word)
    if (start === undefined) return []
    return (await loadShard(shardFile(start))).get(word) ?? []
  }

  async function resolve(word: string, stored: StoredSense): Promise<Sense[]> {
    const { partOfSpeech, pointsToBase, content } = stored
    if (!pointsToBase) return [{ base: word, partOfSpeech, text: content }]
    return (await storedSenses(content))
      .filter((sense) => sense.partOfSpeech === partOfSpeech && !sense.pointsToBase)
      .map((sense) => ({ base: content, partOfSpeech, text: sense.content }))
  }

  return {
    async define(typed) {
      const word = typed.toLowerCase()
      if (!/^[a-z]+$/.test(word)) return undefined
      const stored = await storedSenses(word)
      const senses = (await Promise.all(stored.map((sense) => resolve(word, sense)))).flat()
      return senses.length > 0 ? { word, senses } : undefined
    },
  }
}
