import {
  BASE_MARK,
  INDEX_FILE,
  isPartCode,
  MAX_SENSES,
  type PartCode,
  PARTS_OF_SPEECH,
  SENSE_SEPARATOR,
  shardFile,
  TEXT_MARK,
} from './shard.ts'

export interface Sense {
  /** The word that the text defines: "mouse" for "mice", and otherwise the word itself. */
  base: string
  partOfSpeech: (typeof PARTS_OF_SPEECH)[PartCode]
  text: string
}

export interface Definition {
  word: string
  /** One to three, the most usual first. */
  senses: Sense[]
}

export interface Definitions {
  /** Resolves to undefined for a word with no definition. Rejects if a file cannot be loaded. */
  define(word: string): Promise<Definition | undefined>
}

/** Returns the parsed JSON of one file in the definitions folder. */
export type FetchShard = (file: string) => Promise<unknown>

/** One with no text stands for all of its base word's senses in that part of speech. */
type StoredSense = Omit<Sense, 'text'> & { text: string | undefined }

const STORED_SENSE = new RegExp(
  `^(?<code>.)(?:${BASE_MARK}(?<base>[a-z]+))?(?:${TEXT_MARK}(?<text>.+))?$`,
)

function damagedFileError(file: string): Error {
  return new Error(`The definitions file ${file} is damaged.`)
}

function parseIndex(json: unknown, file: string): string[] {
  if (Array.isArray(json) && json.every((start) => typeof start === 'string')) return json
  throw damagedFileError(file)
}

function parseShard(json: unknown, file: string): Map<string, StoredSense[]> {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw damagedFileError(file)
  function parseSense(word: string, sense: string): StoredSense {
    const { code = '', base = word, text } = STORED_SENSE.exec(sense)?.groups ?? {}
    if (!isPartCode(code)) throw damagedFileError(file)
    return { base, partOfSpeech: PARTS_OF_SPEECH[code], text }
  }
  return new Map(
    Object.entries(json).map(([word, senses]) => {
      if (typeof senses !== 'string') throw damagedFileError(file)
      return [word, senses.split(SENSE_SEPARATOR).map((sense) => parseSense(word, sense))]
    }),
  )
}

/** Loads each file once. A failed load is evicted, so the next request tries again. */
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

  return (file) => {
    const content = files.get(file) ?? load(file)
    files.set(file, content)
    content.catch(() => files.delete(file))
    return content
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

  async function resolve({ base, partOfSpeech, text }: StoredSense): Promise<Sense[]> {
    if (text !== undefined) return [{ base, partOfSpeech, text }]
    return (await storedSenses(base)).filter(
      (sense): sense is Sense =>
        sense.base === base && sense.partOfSpeech === partOfSpeech && sense.text !== undefined,
    )
  }

  return {
    async define(typed) {
      const word = typed.toLowerCase()
      if (!/^[a-z]+$/.test(word)) return undefined
      const stored = await storedSenses(word)
      const senses = (await Promise.all(stored.map(resolve))).flat().slice(0, MAX_SENSES)
      return senses.length > 0 ? { word, senses } : undefined
    },
  }
}
