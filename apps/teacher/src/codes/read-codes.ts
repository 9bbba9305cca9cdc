import type { Lesson } from '@lexicade/word-data/lesson'
import { createCodeFinder } from './find-codes.ts'
import { matchNames } from './match-names.ts'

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
  /** Each line with a result that is counted, but whose name is not certain. */
  unnamed: string[]
}

const QUOTED_LENGTH = 40

/** Returns a reader of result codes and any names, from a list, a form's export or a chat. */
export function createCodeReader(lessons: readonly Lesson[]): (text: string) => CodesReading {
  const findCodes = createCodeFinder(lessons)

  return (text) => {
    const classes = new Map<Lesson, PupilResult[]>()
    const problems: string[] = []
    const unnamed: string[] = []
    const lines = text.split('\n').map((line) => ({ text: line, codes: findCodes(line) }))
    const named = matchNames(lines)
    const seen = new Set<string>()
    let unmatchedAbove = ''

    for (const [index, line] of lines.entries()) {
      const where = `Line ${index + 1}, “${line.text.trim().slice(0, QUOTED_LENGTH)}”`
      const { names = [], isUnmatched = false } = named[index] ?? {}
      if (isUnmatched) unmatchedAbove = line.text
      if (isUnmatched) problems.push(`${where}, holds no code from your lessons.`)
      if (names.includes(undefined)) unnamed.push(where)
      for (const [at, found] of line.codes.entries()) {
        if ('problem' in found) {
          problems.push(`${where}, ${found.problem}`)
          continue
        }
        const { lesson, codec, firstTries } = found
        const [name, code] = [names[at] ?? '', codec.encode(firstTries)]
        const pupils = classes.get(lesson) ?? []
        classes.set(lesson, pupils)
        // Two pupils can have the same code, so a repeat needs the same name too. A name taken from
        // another line may be just a chat message, so the unmatched line above must also be the same.
        const entry = JSON.stringify([name, code, line.text.includes(name) ? '' : unmatchedAbove])
        const isRepeat = name !== '' && seen.has(entry)
        seen.add(entry)
        if (isRepeat) problems.push(`${where}, repeats an earlier line, and is counted once.`)
        else pupils.push({ name, code, firstTries })
      }
      if (line.codes.length > 0) unmatchedAbove = ''
    }
    const reports = Array.from(classes, ([lesson, pupils]) => ({ lesson, pupils }))
    return { classes: reports, problems, unnamed }
  }
}
