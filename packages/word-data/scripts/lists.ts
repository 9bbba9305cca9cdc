import { readFileSync } from 'node:fs'
import { isPartCode, type PartCode } from '../src/definitions/shard.ts'
import { addEnding, addS, possibleForms, regularForms } from './inflect.ts'

interface Gloss {
  word: string
  forms: string[]
  part: PartCode
  text: string
}

const GLOSS_LINE = /^(?<word>[a-z]+)(?:\((?<forms>[a-z ]*)\))? (?<part>[a-z]) (?<text>[^|]+)$/
const UNFIT_LINE = /^(?<sense>[a-z]+ [nvar])(?: (?<text>[^|]+))?$/

function readLines(list: string): string[] {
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

export function readGlosses(list: 'modern' | 'glosses'): Gloss[] {
  return readLines(list).map((line) => {
    const { word, forms, part = '', text } = GLOSS_LINE.exec(line)?.groups ?? {}
    if (word === undefined || text === undefined || !isPartCode(part)) {
      throw new Error(`${list}.txt has a line that is not "word(forms) code text": ${line}`)
    }
    const listedForms = forms?.split(' ').filter((form) => form !== '')
    return { word, forms: listedForms ?? regularForms(word, part), part, text }
  })
}

/** From `<word> <code>` to the text that replaces WordNet's, or to `undefined` for none. */
export function readUnfitSenses(): Map<string, string | undefined> {
  const entries = readLines('unfit-senses').map((line) => {
    const { sense, text } = UNFIT_LINE.exec(line)?.groups ?? {}
    if (sense) return [sense, text] as const
    throw new Error(`unfit-senses.txt has a line that is not "word code text": ${line}`)
  })
  return new Map(entries)
}
