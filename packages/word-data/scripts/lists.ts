import { readFileSync } from 'node:fs'
import { isPartCode, type PartCode } from '../src/definitions/shard.ts'
import { addEnding, addS, possibleForms } from './inflect.ts'

const SENSE_FIX_LINE = /^(?<word>[a-z]+) (?<part>[a-z])(?: (?<text>[^|]+))?$/

export function readLines(list: string): string[] {
  return readFileSync(new URL(`lists/${list}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
}

function readItems(list: string): string[] {
  return readLines(list).flatMap((line) => line.split(/\s+/))
}

/** `=word` is that word alone, `word` adds -s, -ed and -ing, and `word+` adds its derivatives too. */
function expand(item: string): string[] {
  if (item.startsWith('=')) return [item.slice(1)]
  const word = item.replace(/\+$/, '')
  const forms = [word, ...possibleForms(word, 'v')]
  if (word === item) return forms
  const stem = word.replace(/y$/, 'i')
  const doers = addS(addEnding(word, 'er'))
  return [...forms, ...possibleForms(word, 'a'), doers, `${stem}ly`, `${stem}ness`]
}

export function readExactList(
  list: 'not-words' | 'not-names' | 'demoted' | 'skipped-pictures' | 'unfit-keywords',
): Set<string> {
  return new Set(readItems(list))
}

export function readInflectedList(list: 'blocked' | 'never-suggested'): Set<string> {
  return new Set(readItems(list).flatMap(expand))
}

/** Each with the text that replaces WordNet's, or with none if the sense is dropped. */
export function readSenseFixes(): { word: string; part: PartCode; text: string | undefined }[] {
  return readLines('sense-fixes').map((line) => {
    const { word, part = '', text } = SENSE_FIX_LINE.exec(line)?.groups ?? {}
    if (word && isPartCode(part)) return { word, part, text }
    throw new Error(`sense-fixes.txt has a line that is not "word code text": ${line}`)
  })
}
