import type { Lesson } from '@lexicade/word-data/lesson'
import {
  createResultCodec,
  normaliseCode,
  passesCheck,
  TAG_LENGTH,
  type ResultCodec,
} from '@lexicade/word-data/result-code'
import { addTo } from '../model/groups.ts'

export interface KnownLesson {
  lesson: Lesson
  codec: ResultCodec
}

export interface Span {
  start: number
  end: number
}

interface Unreadable {
  problem: string
  /** The code, if it is undamaged and only its lesson is missing. */
  sound?: string
}

/** A code in a line. Unreadable ones are included, so that their names go to no other code. */
export type FoundCode = Span & ((KnownLesson & { firstTries: number[] }) | Unreadable)

interface Word extends Span {
  symbols: string
}

const HYPHENATED = /\b\w+(?:-\w+)+/g
/** The start of `2026-12-01T09:14`, which has the shape of a code. */
const DATE_AND_HOUR = /^\d{4}-\d\d-\d\dT\d\d$/

/** Unlike "Mary-Jane" or a date, a code is in capitals or mixes letters with digits. */
export function looksLikeCode(text: string): boolean {
  if (DATE_AND_HOUR.test(text)) return false
  const isMixed = /\d/.test(text) && /[a-z]/i.test(text)
  const isValidUpperCase = text === text.toUpperCase() && passesCheck(normaliseCode(text))
  return /^\w{4}(?:-\w{2,5})+$/.test(text) && (isMixed || (isValidUpperCase && /[A-Z]/.test(text)))
}

function wordsOf(line: string): Word[] {
  return Array.from(line.matchAll(/[\p{L}\p{N}]+/gu), ({ 0: text, index }) => {
    return { symbols: normaliseCode(text), start: index, end: index + text.length }
  })
}

/** Joins words from `first` on, as a code may be typed with spaces anywhere in it. */
function joinWords(words: Word[], first: number, length: number): Word {
  const joined = { symbols: '', start: words[first]?.start ?? 0, end: 0 }
  for (const { symbols, end } of words.slice(first, first + length)) {
    if (joined.symbols.length >= length) break
    joined.symbols += symbols
    joined.end = end
  }
  return joined
}

const overlap = (first: Span, second: Span): boolean =>
  first.start < second.end && second.start < first.end

function explain(code: string): Unreadable {
  return passesCheck(normaliseCode(code))
    ? { problem: 'is for a lesson that is not on this device.', sound: code }
    : { problem: 'has a mistyped code. Check each character.' }
}

const codecs = new WeakMap<Lesson, ResultCodec>()

/** Returns a function that finds every code in a line, from left to right. */
export function createCodeFinder(lessons: readonly Lesson[]): (line: string) => FoundCode[] {
  const lessonsByTag = new Map<string, KnownLesson[]>()
  for (const lesson of lessons) {
    const codec = codecs.get(lesson) ?? createResultCodec(lesson)
    codecs.set(lesson, codec)
    addTo(lessonsByTag, codec.tag, { lesson, codec })
  }

  return (line) => {
    const words = wordsOf(line)
    const readable: FoundCode[] = []
    const mistyped: FoundCode[] = []
    for (const [first, { start }] of words.entries()) {
      const tagged = joinWords(words, first, TAG_LENGTH)
      for (const known of lessonsByTag.get(tagged.symbols.slice(0, TAG_LENGTH)) ?? []) {
        const { symbols, end } = joinWords(words, first, known.codec.length)
        const firstTries = known.codec.decode(symbols)
        if (firstTries) readable.push({ ...known, start, end, firstTries })
        // If a code is a symbol short, its span must not extend into the name after it.
        const restOfWord = line.slice(tagged.end).search(/[^\w-]|$/)
        const isSpacedOut = restOfWord === 0 && tagged.symbols.length === TAG_LENGTH
        const problem = `has a mistyped code for “${known.lesson.title}”. Check each character.`
        mistyped.push({ start, end: isSpacedOut ? end : tagged.end + restOfWord, problem })
      }
    }
    const unknown = Array.from(line.matchAll(HYPHENATED))
      .filter(([text]) => looksLikeCode(text))
      .map(({ 0: text, index }) => ({
        start: index,
        end: index + text.length,
        ...explain(text),
      }))

    const found: FoundCode[] = []
    for (const code of [...readable, ...mistyped, ...unknown]) {
      if (!found.some((other) => overlap(code, other))) found.push(code)
    }
    return found.sort((a, b) => a.start - b.start)
  }
}
