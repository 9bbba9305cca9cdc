import type { PartCode } from '../src/definitions/shard.ts'
import type { Dictionary } from '../src/dictionary/dictionary.ts'
import { readInflectedList, readUnfitSenses } from './lists.ts'
import type { WordNetSense } from './wordnet.ts'

export interface BaseSense {
  word: string
  part: PartCode
  text: string
  /** How often the word is used as this part of speech. */
  uses: number
}

/** Smoothing: for a word with no tagged uses, the part of speech with more senses wins. */
const UNSEEN_SENSE_USES = 0.1

const OFFENSIVE_TEXT =
  /\b(?:ethnic slur|(?:offensive|derogatory|disparaging|obscene|vulgar|pejorative) (?:terms?|names?|words?|slang)|(?:used|sometimes|considered|often) (?:\w+ )?(?:offensive|derogatory|disparaging|pejorative))/i
const ADULT_TEXT =
  /\b(?:sex|sexual\w*|homosexual\w*|intercourse|copulat\w+|erotic\w*|genital\w*|penis|vagina|orgasm|masturbat\w+|prostitut\w+|promiscu\w+|pornograph\w+|street names?|marijuana|heroin|cocaine|buttocks|breasts|negro\w*|retarded)\b/i

/** Picks each word's most usual inoffensive sense for each part of speech. */
export function chooseSenses(senses: readonly WordNetSense[], dictionary: Dictionary): BaseSense[] {
  const blocked = readInflectedList('blocked')
  const isOffensive = ({ markedOffensive, text }: WordNetSense): boolean =>
    markedOffensive ||
    OFFENSIVE_TEXT.test(text) ||
    text.split(/\W+/).some((word) => blocked.has(word.toLowerCase()))
  const isAdult = ({ text, part, synonyms }: WordNetSense): boolean =>
    ADULT_TEXT.test(text) || (part === 'n' && synonyms.some((word) => blocked.has(word)))

  const allowed = senses.filter((sense) => dictionary.has(sense.word) && !isOffensive(sense))
  // A factual adult sense is shown only for a word that means nothing else.
  const hasPlainSense = new Set(allowed.filter((sense) => !isAdult(sense)).map(({ word }) => word))
  const shown = allowed.filter((sense) => !isAdult(sense) || !hasPlainSense.has(sense.word))

  const chosen = new Map<string, BaseSense>()
  for (const { word, part, text, uses } of shown.toSorted((a, b) => a.rank - b.rank)) {
    const key = `${word} ${part}`
    const sense = chosen.get(key) ?? { word, part, text, uses: 0 }
    sense.uses += uses + UNSEEN_SENSE_USES
    chosen.set(key, sense)
  }
  for (const [key, text] of readUnfitSenses()) {
    const sense = chosen.get(key)
    if (!sense) throw new Error(`unfit-senses.txt names "${key}", which WordNet does not give.`)
    if (text) sense.text = text
    else chosen.delete(key)
  }
  return [...chosen.values()]
}
