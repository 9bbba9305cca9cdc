import everydayWords from './everyday-words.json' with { type: 'json' }
import keywords from './keywords.generated.json' with { type: 'json' }

/** In Unicode's order: faces, people, nature, food, places, activities, objects, symbols. */
export const PICTURE_NAMES: readonly string[] = Object.keys(keywords)

export function isShippedPicture(name: string): boolean {
  return Object.hasOwn(keywords, name)
}

/** Names whose everyday sense is not what their picture shows. */
const MISLEADING_NAMES = new Set(['cyclone', 'mate', 'pick'])

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []

/** Verbs are listed with their "to". */
const PICTURE_OF_WORD = new Map([
  ...PICTURE_NAMES.filter((name) => !MISLEADING_NAMES.has(name)).map(
    (name) => [wordsOf(name).join(' '), name] as const,
  ),
  ...Object.entries(everydayWords).flatMap(([name, words]) =>
    words.split(', ').map((word) => [wordsOf(word).join(' '), name] as const),
  ),
])

/** Words that end like a plural, but mean something else than their singular. */
const NOT_PLURALS = new Set(['blues', 'goods', 'greens', 'his', 'rights'])

/** The word as it is, then each singular that it could be the plural of. */
function withSingulars(word: string): string[] {
  if (NOT_PLURALS.has(word)) return [word]
  return [
    word,
    word.replace(/([^s])s$/, '$1'),
    word.replace(/(ch|sh|s|x|o)es$/, '$1'),
    word.replace(/ies$/, 'y'),
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
  ]
}

/**
 * The picture of an English word or phrase. Keywords play no part, as they only say what a picture
 * has to do with: a word gets the picture that shows it, or none.
 */
export function suggestPicture(englishWord: string): string | undefined {
  // "(n.)" and "(v)" are labels. Any other bracket chooses a sense, which may not be the picture's.
  const isVerb = /\((v|verb)\.?\)/i.test(englishWord)
  const phrase = wordsOf(englishWord.replace(/\((n|noun|v|verb|adj)\.?\)/i, '')).join(' ')
  const noun = phrase.replace(/^((an?|the|some) )?(pair of )?/, '')
  const verb = `to ${phrase.replace(/^to /, '')}`
  const forms = isVerb || phrase === verb ? [verb] : [...withSingulars(noun), verb]
  return forms.map((form) => PICTURE_OF_WORD.get(form)).find(Boolean)
}

const everyday: Record<string, string> = everydayWords
const INDEX = Object.entries(keywords).map(([name, related]) => ({
  name,
  names: wordsOf(`${name} ${everyday[name] ?? ''}`),
  related: wordsOf(related),
}))

function scoreOf({ names, related }: (typeof INDEX)[number], word: string): number {
  const forms = withSingulars(word)
  if (names.some((name) => forms.includes(name))) return 8
  if (related.some((keyword) => forms.includes(keyword))) return 4
  if (names.some((name) => name.startsWith(word))) return 2
  return related.some((keyword) => keyword.startsWith(word)) ? 1 : 0
}

/**
 * The pictures that match every word of the query, best first: its own picture, then matches of a
 * name, of a keyword, and of the start of either. An empty query gives them all.
 */
export function searchPictures(query: string): string[] {
  const words = wordsOf(query.replace(/^\s*(an?|the|to)\s+(?=\S)/i, ''))
  if (words.length === 0) return [...PICTURE_NAMES]
  const matches = INDEX.flatMap((picture) => {
    const scores = words.map((word) => scoreOf(picture, word))
    const score = scores.reduce((sum, each) => sum + each)
    return scores.includes(0) ? [] : [{ name: picture.name, score }]
  })
  matches.sort((a, b) => b.score - a.score || a.name.length - b.name.length)
  const own = suggestPicture(query)
  return [...new Set([...(own ? [own] : []), ...matches.map(({ name }) => name)])]
}
