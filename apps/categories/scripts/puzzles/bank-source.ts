import { readdirSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { type Difficulty, difficultySchema } from '../../src/content/bank.ts'

const SOURCE_FOLDER = new URL('../../src/content/data/', import.meta.url)
const FIELD_COUNT = 7

export interface SourceMember {
  readonly word: string
  /** What follows `=`: the word in disguise, or a gloss. */
  readonly answer: string | undefined
  /** Marked with `+`: this compound is written as two words. */
  readonly isSpaced: boolean
}

/** One line of the bank's source, as written. */
export interface SourceCategory {
  readonly id: string
  /** The `[heading]` that the line stands under. */
  readonly kind: string
  readonly difficulty: Difficulty
  readonly families: readonly string[]
  readonly title: string
  readonly clue: string
  readonly members: readonly SourceMember[]
  /** Words, `~barely` fitting words, `@family` references, or a `/pattern/`. */
  readonly extras: readonly string[]
}

const split = (field: string): string[] => field.split(' ').filter(Boolean)

export function tileText(token: string): string {
  return token.replaceAll('_', ' ').toUpperCase()
}

function parseMember(token: string): SourceMember {
  const [word = '', answer] = token.replace(/\+$/, '').split('=')
  return { word: tileText(word), answer: answer && tileText(answer), isSpaced: token.endsWith('+') }
}

function parseLine(line: string, kind: string, location: string): SourceCategory {
  const fields = line.split(/ \|(?= |$)/).map((field) => field.trim())
  if (fields.length !== FIELD_COUNT) {
    throw new Error(`${location}: expected ${FIELD_COUNT} fields, found ${fields.length}.`)
  }
  const [id = '', level, families = '', title = '', clue = '', members = '', extras = ''] = fields
  const difficulty = Number(level)
  if (!v.is(difficultySchema, difficulty)) {
    throw new Error(`${location}: the difficulty must be 1 to 4, not “${level}”.`)
  }
  return {
    id,
    kind,
    difficulty,
    families: split(families),
    title,
    clue,
    members: split(members).map(parseMember),
    extras: split(extras),
  }
}

export function parseBankSource(text: string, fileName: string): SourceCategory[] {
  let kind = 'plain'
  return text.split('\n').flatMap((rawLine, at) => {
    const line = rawLine.trim()
    if (line === '' || line.startsWith('#')) return []
    if (!line.startsWith('[')) return [parseLine(line, kind, `${fileName}:${at + 1}`)]
    kind = line.slice(1, -1)
    return []
  })
}

export function readBankSource(): SourceCategory[] {
  return readdirSync(SOURCE_FOLDER)
    .filter((name) => name.endsWith('.txt'))
    .toSorted()
    .flatMap((name) => parseBankSource(readFileSync(new URL(name, SOURCE_FOLDER), 'utf8'), name))
}
