import type { Dictionary } from '../src/dictionary/dictionary.ts'
import type { ShownSense } from './learner-entries.ts'
import { readInflectedList, readSenseFixes } from './lists.ts'
import type { WordNetSense } from './wordnet.ts'

export interface BaseSense extends ShownSense {
  /** How often the word is used as this part of speech. */
  uses: number
}

/** Smoothing: for a word with no tagged uses, the part of speech with more senses wins. */
const UNSEEN_SENSE_USES = 0.1
/** It takes two drawbacks to put a sense behind the next one. */
const DRAWBACK_PLACES = 0.6

const OFFENSIVE_TEXT =
  /\b(?:slur|offensive (?:terms?|names?|words?|slang)|derogatory|disparaging (?:terms?|names?)|pejorative|obscene|vulgar (?:terms?|slang)|(?:used|sometimes|considered|often) (?:\w+ )?(?:offensive|disparaging)|negro\w*|retarded|crippled|insane|lunatic|eskimos?|gyps(?:y|ies)|(?:stupid|ugly|fat|unattractive) (?:\w+ )?(?:person|wom[ae]n|man|girl))\b/i
const ADULT_TEXT =
  /\b(?:sex|sexy|\w*sexual\w*|intercourse|coitus|copulat\w+|erotic\w*|genital\w*|penis|vagina|vulva|testi(?:s|cles?)|testes|semen|anus|orgasm|masturbat\w+|prostitut\w+|brothel|promiscu\w+|porn\w*|seduc\w+|lust(?:ful)?|lewd\w*|lascivious\w*|rape|buttocks|breasts|street names?|marijuana|cannabis|hashish|heroin|cocaine|opium|amphetamine|hallucinogen\w*|narcotics?)\b/i

/** Picks each word's most everyday sense that suits a classroom, for each part of speech. */
export function chooseSenses(senses: readonly WordNetSense[], dictionary: Dictionary): BaseSense[] {
  const blocked = readInflectedList('blocked')
  const wordsOf = (text: string): string[] => text.toLowerCase().split(/\W+/)
  const isUnfit = ({ markedOffensive, text, part, synonyms }: WordNetSense): boolean =>
    markedOffensive ||
    OFFENSIVE_TEXT.test(text) ||
    ADULT_TEXT.test(text) ||
    [...wordsOf(text), ...(part === 'n' ? synonyms : [])].some((word) => blocked.has(word))

  /** WordNet's order follows use. For a sense that it never saw used, the order means little. */
  function placeOf({ rank, uses, isConcrete, isPerson, text }: WordNetSense): number {
    if (uses > 0) return rank
    const needsRareWord = wordsOf(text).some((word) => dictionary.commonness(word) === 'rare')
    const drawbacks = [isPerson, !isConcrete, needsRareWord].filter(Boolean)
    return rank + drawbacks.length * DRAWBACK_PLACES
  }

  const ranked = senses
    .filter((sense) => dictionary.has(sense.word) && !isUnfit(sense))
    .map((sense) => ({ ...sense, place: placeOf(sense) }))
    .toSorted((a, b) => a.place - b.place)
  const chosen = new Map<string, BaseSense>()
  for (const { word, part, text, uses } of ranked) {
    const key = `${word} ${part}`
    const sense = chosen.get(key) ?? { base: word, part, text, uses: 0 }
    sense.uses += uses + UNSEEN_SENSE_USES
    chosen.set(key, sense)
  }
  for (const { word, part, text } of readSenseFixes()) {
    const key = `${word} ${part}`
    const uses = chosen.get(key)?.uses ?? UNSEEN_SENSE_USES
    if (text) chosen.set(key, { base: word, part, text, uses })
    else chosen.delete(key)
  }
  return [...chosen.values()]
}
