import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PartCode } from '../src/definitions/shard.ts'

export interface WordNetSense {
  word: string
  part: PartCode
  /** The sense's place among those of its word and part of speech, from 1. */
  rank: number
  /** How often this sense was seen in WordNet's tagged texts. */
  uses: number
  text: string
  synonyms: string[]
  markedOffensive: boolean
  /** An animal, a plant or a food. */
  isConcrete: boolean
  isPerson: boolean
}

export interface IrregularForm {
  form: string
  base: string
  part: PartCode
}

type Synset = Omit<WordNetSense, 'word' | 'part' | 'rank' | 'uses'>

const PART_FILES = [
  ['n', 'noun'],
  ['v', 'verb'],
  ['a', 'adj'],
  ['r', 'adv'],
] as const
const PART_BY_SENSE_TYPE: Record<string, PartCode> = { 1: 'n', 2: 'v', 3: 'a', 4: 'r', 5: 'a' }

/** Pointers to WordNet 3.1's usage domains "disparagement", "ethnic slur" and "obscenity". */
const OFFENSIVE_USAGE = /;u (?:06730109|06731706|07139048) /
/** WordNet's lexicographer files for animals, food and plants. Its artefacts are too technical. */
const CONCRETE_FILES = new Set(['05', '13', '20'])
const PERSON_FILE = '18'
const SENSE_LINE = /^(?<word>[a-z]+)%(?<type>\d)\S* (?<offset>\d+) (?<rank>\d+) (?<uses>\d+)/

function readLines(folder: string, file: string): string[] {
  return readFileSync(join(folder, file), 'utf8').split('\n')
}

/** The first clause of a gloss, without its examples. */
function shorten(gloss: string): string {
  const [definition = ''] = gloss.split(/[;:,] *"/)
  const [clause = ''] = definition.split(/;(?![^(]*\))/)
  const text = /^\([^)]*\)$/.test(clause.trim()) ? definition : clause
  return text.replaceAll('`', "'").replaceAll(/\s+/g, ' ').trim()
}

function readSynsets(folder: string): Map<string, Synset> {
  const synsets = new Map<string, Synset>()
  for (const [part, name] of PART_FILES) {
    for (const line of readLines(folder, `data.${name}`)) {
      const [head = '', gloss] = line.split(' | ')
      if (gloss === undefined) continue
      const [offset, file = '', , wordCount = '0', ...fields] = head.split(' ')
      const synonyms = fields
        .slice(0, 2 * Number.parseInt(wordCount, 16))
        .filter((_, index) => index % 2 === 0)
        .map((word) => word.replace(/\(\w+\)$/, ''))
      synsets.set(`${part}${offset}`, {
        text: shorten(gloss),
        synonyms,
        markedOffensive: OFFENSIVE_USAGE.test(head),
        isConcrete: CONCRETE_FILES.has(file),
        isPerson: file === PERSON_FILE,
      })
    }
  }
  return synsets
}

/** The senses that WordNet writes in lower case: otherwise "was" would be Washington. */
export function readSenses(folder: string): WordNetSense[] {
  const synsets = readSynsets(folder)
  return readLines(folder, 'index.sense').flatMap((line) => {
    const { word = '', type = '', offset, rank, uses } = SENSE_LINE.exec(line)?.groups ?? {}
    const part = PART_BY_SENSE_TYPE[type]
    const synset = synsets.get(`${part}${offset}`)
    if (part === undefined || !synset?.synonyms.includes(word)) return []
    return [{ word, part, rank: Number(rank), uses: Number(uses), ...synset }]
  })
}

export function readIrregularForms(folder: string): IrregularForm[] {
  return PART_FILES.flatMap(([part, name]) =>
    readLines(folder, `${name}.exc`).flatMap((line) => {
      const [form = '', ...bases] = line.trim().split(' ')
      return bases.filter((base) => base !== form).map((base) => ({ form, base, part }))
    }),
  )
}
