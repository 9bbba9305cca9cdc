import {
  BASE_MARK,
  INDEX_FILE,
  type PartCode,
  SENSE_SEPARATOR,
  shardFile,
  TEXT_MARK,
} from '../src/definitions/shard.ts'
import type { Dictionary } from '../src/dictionary/dictionary.ts'
import type { BaseSense } from './choose-senses.ts'
import { possibleForms } from './inflect.ts'
import { readGlosses } from './lists.ts'
import type { IrregularForm } from './wordnet.ts'

const SHARD_BYTES = 12_000
const MAX_SENSES = 2
/** Rare words are defined up to this length, which covers most that a board can spell. */
const LONGEST_RARE_WORD = 5
/** A word's own sense comes before a base's ("left" before "leave") unless it is far less used. */
const OWN_SENSE_WEIGHT = 10
/** A second sense is shown if it has this many uses, or half the weight of the first. */
const ESTABLISHED_USES = 2
const OUR_GLOSS_USES = 1000

interface Candidate {
  sense: BaseSense
  weight: number
}

function findCandidates(
  wordNetSenses: readonly BaseSense[],
  irregularForms: readonly IrregularForm[],
): Map<string, Candidate[]> {
  const glosses = [...readGlosses('glosses'), ...readGlosses('modern')]
  const glossed = new Set(glosses.map(({ word }) => word))
  const headwords = new Set(wordNetSenses.map(({ word }) => word))
  const irregularsByBase = new Map<string, string[]>()
  for (const { form, base, part } of irregularForms) {
    const key = `${base} ${part}`
    irregularsByBase.set(key, [...(irregularsByBase.get(key) ?? []), form])
  }

  function formsOf(word: string, part: PartCode): string[] {
    const irregulars = irregularsByBase.get(`${word} ${part}`) ?? []
    // "Seed" is not the past of "see", nor "number" the comparative of "numb".
    const isLookalike = (form: string): boolean =>
      headwords.has(form) && (part === 'a' || (irregulars.length > 0 && form.endsWith('ed')))
    return [...irregulars, ...possibleForms(word, part).filter((form) => !isLookalike(form))]
  }

  const candidates = new Map<string, Candidate[]>()
  function offer(sense: BaseSense, forms: readonly string[]): void {
    for (const word of new Set([sense.word, ...forms.filter((form) => !glossed.has(form))])) {
      const weight = sense.uses * (word === sense.word ? OWN_SENSE_WEIGHT : 1)
      candidates.set(word, [...(candidates.get(word) ?? []), { sense, weight }])
    }
  }
  for (const { forms, ...gloss } of glosses) offer({ ...gloss, uses: OUR_GLOSS_USES }, forms)
  for (const sense of wordNetSenses) {
    const forms = formsOf(sense.word, sense.part)
    // Our gloss replaces WordNet's, which still serves any forms that ours lacks ("canned").
    if (!glossed.has(sense.word)) offer(sense, forms)
    else offer({ ...sense, uses: 0 }, forms)
  }
  return candidates
}

function pickSenses(candidates: readonly Candidate[]): BaseSense[] {
  const ranked = candidates.toSorted((a, b) => b.weight - a.weight)
  const halfWeight = (ranked[0]?.weight ?? 0) / 2
  return ranked
    .filter(({ sense, weight }) => sense.uses >= ESTABLISHED_USES || weight >= halfWeight)
    .slice(0, MAX_SENSES)
    .map(({ sense }) => sense)
}

function writeEntries(
  candidates: ReadonlyMap<string, Candidate[]>,
  dictionary: Dictionary,
): [word: string, entry: string][] {
  const picked = new Map<string, BaseSense[]>()
  for (const word of dictionary.words()) {
    if (dictionary.commonness(word) === 'rare' && word.length > LONGEST_RARE_WORD) continue
    const playable = candidates.get(word)?.filter(({ sense }) => dictionary.has(sense.word))
    picked.set(word, pickSenses(playable ?? []))
  }
  return [...picked]
    .filter(([, senses]) => senses.length > 0)
    .map(([word, senses]) => {
      const stored = senses.map((sense) => {
        if (sense.word === word) return `${sense.part}${TEXT_MARK}${sense.text}`
        const pointer = `${sense.part}${BASE_MARK}${sense.word}`
        // The text can be left out only if the base word's own entry holds this sense.
        const baseShowsIt = picked.get(sense.word)?.includes(sense)
        return baseShowsIt ? pointer : `${pointer}${TEXT_MARK}${sense.text}`
      })
      return [word, stored.join(SENSE_SEPARATOR)]
    })
}

/** The contents of the definitions folder, by file name. */
export function buildShards(
  senses: readonly BaseSense[],
  irregularForms: readonly IrregularForm[],
  dictionary: Dictionary,
): Map<string, string> {
  const shards = new Map<string, string[]>()
  let members: string[] = []
  let bytes = Infinity
  for (const [word, entry] of writeEntries(findCandidates(senses, irregularForms), dictionary)) {
    if (bytes >= SHARD_BYTES) {
      members = []
      bytes = 0
      shards.set(word, members)
    }
    const member = `"${word}":${JSON.stringify(entry)}`
    members.push(member)
    bytes += member.length
  }
  return new Map([
    [INDEX_FILE, `${JSON.stringify([...shards.keys()])}\n`],
    ...[...shards].map(([start, lines]) => [shardFile(start), `{${lines.join(',\n')}}\n`] as const),
  ])
}
