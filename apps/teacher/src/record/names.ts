import { fold } from '../model/search.ts'

export const MAX_NAME_LENGTH = 120

const MIN_NICKNAME_LENGTH = 3
const MIN_MISTYPED_LENGTH = 4

/** Equal for names that differ only in case, spacing or punctuation. Accents can tell names apart. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase().replace(/['’]/g, '')
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain.trim()]).join(' ')
}

/** The number in `7`, `07`, `#7` or `No. 7`. */
export function listNumberOf(name: string): number | undefined {
  const digits = /^(?:no |number )?(\d{1,3})$/.exec(nameKey(name))?.[1]
  return digits === undefined ? undefined : Number(digits)
}

/** One letter added, dropped or changed, or two swapped. */
function differByOneSlip(first: string, second: string): boolean {
  let at = 0
  while (at < first.length && first[at] === second[at]) at++
  const agreeAfter = (skipped: number, otherSkipped: number): boolean =>
    first.slice(at + skipped) === second.slice(at + otherSkipped)
  const isSwap = first[at] === second[at + 1] && first[at + 1] === second[at] && agreeAfter(2, 2)
  return agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || isSwap
}

const beginAlike = (first: string, second: string): boolean =>
  first.startsWith(second) || second.startsWith(first)

function areAlike(first: string, second: string): boolean {
  if (first === second) return true
  if (/\d/.test(first + second)) return false
  const lengths = [first.length, second.length]
  if (Math.min(...lengths) >= MIN_NICKNAME_LENGTH && beginAlike(first, second)) return true
  return Math.max(...lengths) >= MIN_MISTYPED_LENGTH && differByOneSlip(first, second)
}

/** Each of the `words` is like one of the `others`, or is its initial. Initials alone do not do. */
function isWithin(words: readonly string[], others: readonly string[]): boolean {
  const isAlike = (word: string): boolean => others.some((other) => areAlike(word, other))
  const isInitial = (word: string): boolean =>
    others.some((other) => beginAlike(word, other) && Math.min(word.length, other.length) <= 2)
  return words.some(isAlike) && words.every((word) => isAlike(word) || isInitial(word))
}

/** A name as `areNear` takes it, since one name is compared with many. */
export const wordsOf = (name: string): string[] => fold(name).split(' ').filter(Boolean)

/** Whether two names may be one pupil's: shortened, reordered, mistyped or without accents. */
export function areNear(first: readonly string[], second: readonly string[]): boolean {
  if (first.length === 0 || second.length === 0) return false
  return isWithin(first, second) || isWithin(second, first) || first.join('') === second.join('')
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true })

export const compareNames = (first: { name: string }, second: { name: string }): number =>
  COLLATOR.compare(first.name, second.name)
