import type { Lesson } from '@lexicade/word-data/lesson'
import { createCodeFinder } from './find-codes.ts'
import { matchNames } from './match-names.ts'

export interface ReadCode {
  /** Empty when the code came alone. */
  name: string
  code: string
  /** Both are missing if the code's lesson is not on this device. */
  lesson?: Lesson
  firstTries?: number[]
  /** Its line, if the code could belong to either of two names. */
  unclearLine?: string
  /** A line just above that was no code's name, and may tell two pupils' equal lines apart. */
  lineAbove: string
}

/** Text that gave no result. With a `problem`, it was meant to. */
export interface Unread {
  text: string
  problem?: string
}

export interface CodesReading {
  codes: ReadCode[]
  unread: Unread[]
}

const QUOTED_LENGTH = 60
/** What is left of a letter when a file is not UTF-8. */
const LOST_LETTER = '\ufffd'
const GARBLED = 'has lost letters of its name. Correct them, or save the file as “CSV UTF-8”.'

/** Returns a reader of result codes and any names, from a list, a form's export or a chat. */
export function createCodeReader(lessons: readonly Lesson[]): (text: string) => CodesReading {
  const findCodes = createCodeFinder(lessons)

  return (text) => {
    const { codes, unread }: CodesReading = { codes: [], unread: [] }
    const lines = text.split(/\r\n?|\n/).map((line) => ({ text: line, codes: findCodes(line) }))
    const named = matchNames(lines)
    let unmatchedAbove = ''

    for (const [index, line] of lines.entries()) {
      const { names = [], isUnmatched = false } = named[index] ?? {}
      if (isUnmatched) unmatchedAbove = line.text
      if (isUnmatched) unread.push({ text: line.text.trim() })
      for (const [at, found] of line.codes.entries()) {
        const name = names[at] ?? ''
        const sender = {
          name,
          // A name taken from another line may be just a chat message.
          lineAbove: line.text.includes(name) ? '' : unmatchedAbove,
          ...(names[at] === undefined && { unclearLine: line.text.trim() }),
        }
        const typed = `${name} ${line.text.slice(found.start, found.end)}`.trim()
        const refuse = (problem: string): void =>
          void unread.push({
            text: typed,
            problem: `“${typed.slice(0, QUOTED_LENGTH)}” ${problem}`,
          })
        if (name.includes(LOST_LETTER)) refuse(GARBLED)
        else if (!('problem' in found)) {
          const { lesson, codec, firstTries } = found
          codes.push({ ...sender, code: codec.encode(firstTries), lesson, firstTries })
        } else if (found.sound) codes.push({ ...sender, code: found.sound })
        else refuse(found.problem)
      }
      if (line.codes.length > 0) unmatchedAbove = ''
    }
    return { codes, unread }
  }
}
