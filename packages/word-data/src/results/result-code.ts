import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Lesson } from '../lessons/lesson.ts'

export { ENTRY_MARKS, lessonToMark } from './lesson-to-mark.ts'

/*
 * A result code is the lesson's tag, then every first-try choice packed into one number, then a
 * check digit. Codes written on paper must stay readable for ever, so none of this may change.
 */

/** Crockford's base 32, which has no I, L, O or U to mistake for 1, 0 or V. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const BASE = ALPHABET.length
const LOOK_ALIKES = { from: 'OILUАВСЕНКМОРТХУ', to: '011VABCEHKM0PTXY' }
/** x⁵ + x² + 1. In this field any one wrong symbol, or two swapped neighbours, fail the check. */
const CHECK_POLYNOMIAL = 0b100101
const FINGERPRINT_LENGTH = 12
const GROUP_LENGTH = 4

export const TAG_LENGTH = 4

/** Identifies the questions and answers. A new title or explanation leaves it the same. */
export function lessonFingerprint({ questions }: Lesson): string {
  const content = questions.map(({ prompt, choices, correct, picture }) => {
    return [prompt, choices, [...correct].sort((a, b) => a - b), picture ?? '']
  })
  const random = createRandom(seedRandom(JSON.stringify(content)))
  const symbols = Array.from({ length: FINGERPRINT_LENGTH }, () => random.int(0, BASE - 1))
  return symbols.map((symbol) => ALPHABET.charAt(symbol)).join('')
}

/** The symbols that a pupil meant, whatever their case, spacing or look-alikes. */
export function normaliseCode(typed: string): string {
  const symbols = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
  return Array.from(
    symbols,
    (symbol) => LOOK_ALIKES.to[LOOK_ALIKES.from.indexOf(symbol)] ?? symbol,
  ).join('')
}

function checkDigit(body: string): string {
  let sum = 1
  for (const symbol of body) {
    sum = (sum ^ ALPHABET.indexOf(symbol)) << 1
    if (sum & BASE) sum ^= CHECK_POLYNOMIAL
  }
  return ALPHABET.charAt(sum)
}

/** Whether a normalised code is undamaged, whichever lesson it is for. */
export function passesCheck(code: string): boolean {
  const isBase32 = Array.from(code).every((symbol) => ALPHABET.includes(symbol))
  return isBase32 && code.length > TAG_LENGTH + 1 && code.at(-1) === checkDigit(code.slice(0, -1))
}

export interface ResultCodec {
  /** How every code for this lesson begins. */
  tag: string
  /** The number of symbols in each code. */
  length: number
  /** `firstTries[n]` is the index, in the lesson's own order, of the first choice for question n. */
  encode(firstTries: readonly number[]): string
  /** The first tries, or `undefined` for a mistyped code or another lesson's. */
  decode(typed: string): number[] | undefined
}

export function createResultCodec(lesson: Lesson): ResultCodec {
  const fingerprint = lessonFingerprint(lesson)
  const tag = fingerprint.slice(0, TAG_LENGTH)
  // Each answer is shifted, so that a perfect score is not simply a row of zeros.
  const random = createRandom(seedRandom(fingerprint))
  const places = lesson.questions.map(({ choices: { length: size } }) => {
    return { size, shift: random.int(0, size - 1) }
  })
  const outcomes = places.reduce((product, { size }) => product * BigInt(size), 1n)
  const answerLength = (outcomes - 1n).toString(BASE).length
  const length = TAG_LENGTH + answerLength + 1

  function encode(firstTries: readonly number[]): string {
    const packed = places.reduceRight((total, { size, shift }, index) => {
      const choice = firstTries[index] ?? -1
      if (choice < 0 || choice >= size) throw new RangeError(`Question ${index + 1} has no answer.`)
      return total * BigInt(size) + BigInt((choice + shift) % size)
    }, 0n)
    const digits = Array.from(packed.toString(BASE).padStart(answerLength, '0'))
    const body = tag + digits.map((digit) => ALPHABET.charAt(parseInt(digit, BASE))).join('')
    // A last symbol joins the group before it, rather than stand alone.
    const groupEnd = new RegExp(`.{${GROUP_LENGTH}}(?=..)`, 'g')
    return (body + checkDigit(body)).replace(groupEnd, '$&-')
  }

  function decode(typed: string): number[] | undefined {
    const code = normaliseCode(typed)
    if (code.length !== length || !code.startsWith(tag) || !passesCheck(code)) return undefined
    let packed = Array.from(code.slice(TAG_LENGTH, -1)).reduce(
      (total, symbol) => total * BigInt(BASE) + BigInt(ALPHABET.indexOf(symbol)),
      0n,
    )
    if (packed >= outcomes) return undefined
    return places.map(({ size, shift }) => {
      const shifted = Number(packed % BigInt(size))
      packed /= BigInt(size)
      return (shifted - shift + size) % size
    })
  }

  return { tag, length, encode, decode }
}
