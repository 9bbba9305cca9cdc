import type { BaseSense } from './choose-senses.ts'
import type { FormsOf } from './inflect.ts'
import type { Entries } from './learner-entries.ts'

const MAX_WORDNET_SENSES = 2
/** A word's own sense comes before a base's ("left" before "leave") unless it is far less used. */
const OWN_SENSE_WEIGHT = 10
/** A second sense is shown if it has this many uses, or half the weight of the first. */
const ESTABLISHED_USES = 2

interface Candidate {
  sense: BaseSense
  weight: number
}

function pickSenses(candidates: readonly Candidate[]): BaseSense[] {
  const ranked = candidates.toSorted((a, b) => b.weight - a.weight)
  const halfWeight = (ranked[0]?.weight ?? 0) / 2
  return ranked
    .filter(({ sense, weight }) => sense.uses >= ESTABLISHED_USES || weight >= halfWeight)
    .slice(0, MAX_WORDNET_SENSES)
    .map(({ sense }) => sense)
}

/** WordNet's senses for each of its words, and for every form that they might have. */
export function wordNetEntries(senses: readonly BaseSense[], formsOf: FormsOf): Entries {
  const headwords = new Set(senses.map(({ base }) => base))
  const candidates = new Map<string, Candidate[]>()
  for (const sense of senses) {
    // "Tender" is not the comparative of anything, whatever its spelling suggests.
    const forms = formsOf(sense.base, sense.part).filter(
      (form) => sense.part !== 'a' || !headwords.has(form),
    )
    for (const word of new Set([sense.base, ...forms])) {
      const weight = sense.uses * (word === sense.base ? OWN_SENSE_WEIGHT : 1)
      candidates.set(word, [...(candidates.get(word) ?? []), { sense, weight }])
    }
  }
  return new Map([...candidates].map(([word, offered]) => [word, pickSenses(offered)]))
}
