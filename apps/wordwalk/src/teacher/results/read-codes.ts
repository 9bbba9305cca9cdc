import type { Lesson } from '@lexicade/word-data/lesson'
import {
  createResultCodec,
  normaliseCode,
  passesCheck,
  TAG_LENGTH,
  type ResultCodec,
} from '../../rules/result-code.ts'

export interface PupilResult {
  /** Empty when the code came alone. */
  name: string
  code: string
  firstTries: number[]
}

export interface ClassResults {
  lesson: Lesson
  pupils: PupilResult[]
}

export interface CodesReading {
  classes: ClassResults[]
  /** A sentence for each line that gave no result. */
  problems: string[]
}

interface KnownLesson {
  lesson: Lesson
  codec: ResultCodec
}

interface Word {
  symbols: string
  start: number
  end: number
}

interface Find extends KnownLesson {
  start: number
  end: number
  /** Missing when the code begins like one of this lesson's, but is mistyped. */
  firstTries?: number[]
}

/** Online forms put the time beside each answer. */
const TIMESTAMP = /\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},? \d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?/i
const AROUND_NAME = /^[\s,;:|"–—-]{1,20}|[\s,;:|"–—-]{1,20}$/g
const CODE_SHAPE = /\w{4}(?:-\w{2,5})+/
const QUOTED_LENGTH = 40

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

function findCodes(line: string, lessonsByTag: Map<string, KnownLesson[]>): Find[] {
  const words = wordsOf(line)
  return words.flatMap((_word, first) => {
    const tag = joinWords(words, first, TAG_LENGTH).symbols.slice(0, TAG_LENGTH)
    const finds = (lessonsByTag.get(tag) ?? []).map((known) => {
      const { symbols, start, end } = joinWords(words, first, known.codec.length)
      return { ...known, start, end, firstTries: known.codec.decode(symbols) }
    })
    return finds.find(({ firstTries }) => firstTries) ?? finds.slice(0, 1)
  })
}

function explain(line: string, mistyped: Find | undefined): string {
  if (mistyped) return `has a mistyped code for “${mistyped.lesson.title}”. Check each character.`
  const [code] = CODE_SHAPE.exec(line) ?? []
  if (!code) return 'holds no code from your lessons.'
  return passesCheck(normaliseCode(code))
    ? 'is for a lesson that is not on this device. Import its link or file.'
    : 'has a mistyped code. Check each character.'
}

function tidyName(text: string): string {
  return text.replace(TIMESTAMP, '').replace(/\s+/g, ' ').replace(AROUND_NAME, '')
}

/** Prepares to read result codes, one or more a line, with a name before or after if wanted. */
export function createCodeReader(lessons: readonly Lesson[]): (text: string) => CodesReading {
  const lessonsByTag = new Map<string, KnownLesson[]>()
  for (const lesson of lessons) {
    const codec = createResultCodec(lesson)
    lessonsByTag.set(codec.tag, [...(lessonsByTag.get(codec.tag) ?? []), { lesson, codec }])
  }

  return (text) => {
    const classes = new Map<Lesson, PupilResult[]>()
    const problems: string[] = []
    for (const [index, line] of text.split('\n').entries()) {
      const complain = (reason: string): void => {
        problems.push(`Line ${index + 1}, “${line.trim().slice(0, QUOTED_LENGTH)}”, ${reason}`)
      }
      const finds = findCodes(line, lessonsByTag)
      if (finds.length === 0 && line.trim()) complain(explain(line, undefined))
      for (const [at, find] of finds.entries()) {
        const { lesson, codec, firstTries, start, end } = find
        if (!firstTries) {
          complain(explain(line, find))
          continue
        }
        const before = tidyName(line.slice(finds[at - 1]?.end ?? 0, start))
        const name = before || (finds.length === 1 ? tidyName(line.slice(end)) : '')
        const code = codec.encode(firstTries)
        const pupils = classes.get(lesson) ?? []
        classes.set(lesson, pupils)
        // Pupils who answer alike share a code, so only a name can show that a line is repeated.
        const isRepeat =
          name !== '' && pupils.some((pupil) => pupil.name === name && pupil.code === code)
        if (isRepeat) complain('repeats an earlier line, and is counted once.')
        else pupils.push({ name, code, firstTries })
      }
    }
    return { classes: Array.from(classes, ([lesson, pupils]) => ({ lesson, pupils })), problems }
  }
}
