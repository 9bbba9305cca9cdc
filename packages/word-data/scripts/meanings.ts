import { isPartCode, type PartCode, SENSE_SEPARATOR } from '../src/definitions/shard.ts'
import { readLines } from './lists.ts'

/** A meaning in words, or a pointer to the word that this one is a form of. */
export type WrittenSense = { part: PartCode; text: string } | { part: PartCode; base: string }

export interface Meaning {
  /** Undefined if the rules of spelling and WordNet's irregular forms give them. */
  forms: string[] | undefined
  senses: WrittenSense[]
}

const LINE = /^(?<spellings>[a-z]+(?:\/[a-z]+)*)(?:\((?<forms>[a-z ]*)\))? (?<senses>.+)$/
const SENSE = /^(?<part>[a-z])(?:>(?<base>[a-z]+)| (?<text>\S.*))$/

function parseSense(written: string): WrittenSense | undefined {
  const { part = '', base, text = '' } = SENSE.exec(written)?.groups ?? {}
  if (!isPartCode(part)) return undefined
  return base === undefined ? { part, text } : { part, base }
}

/** Reads lines such as `color/colour n text|v text`. The notation is in docs/dictionary.md. */
export function parseMeanings(lines: readonly string[]): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>()
  for (const line of lines) {
    const { spellings = '', forms, senses: written = '' } = LINE.exec(line)?.groups ?? {}
    const senses = written.split(SENSE_SEPARATOR).map(parseSense)
    if (!senses.every((sense) => sense !== undefined)) {
      throw new Error(`This meaning is not "word(forms) code text|code text": ${line}`)
    }
    for (const word of spellings.split('/')) {
      if (meanings.has(word)) throw new Error(`"${word}" has two lines of meanings.`)
      meanings.set(word, { forms: forms?.split(' ').filter(Boolean), senses })
    }
  }
  return meanings
}

/** Our own definitions, which are kept in a file for each first letter. */
export function readMeanings(): Map<string, Meaning> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz']
  return parseMeanings(letters.flatMap((letter) => readLines(`meanings/${letter}`)))
}
