import {
  createResultCodec,
  lessonFingerprint,
  normaliseCode,
  passesCheck,
} from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const lessonWith = (sizes) => ({
  title: 'Test',
  questions: sizes.map((size, index) => ({
    prompt: `Question ${index}`,
    choices: ['a', 'b', 'c', 'd', 'e', 'f'].slice(0, size),
    correct: [0],
  })),
})

const lesson = lessonWith(Array(12).fill(4))
const tries = [0, 1, 2, 3, 0, 0, 1, 0, 3, 2, 0, 0]
const codec = createResultCodec(lesson)
const code = codec.encode(tries)

describe('result codes', () => {
  it('never changes the code of a result', () => {
    expect(code).toMatchInlineSnapshot(`"6ZBE-15XY-CB"`)
    expect(lessonFingerprint(lesson)).toMatchInlineSnapshot(`"6ZBEZRXF89BG"`)
  })

  it('gives back the first tries for any lesson', () => {
    const question = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.nat())
    fc.assert(
      fc.property(fc.array(question, { minLength: 1, maxLength: 500, size: 'max' }), (pairs) => {
        const anyCodec = createResultCodec(lessonWith(pairs.map(([size]) => size)))
        const answers = pairs.map(([size, choice]) => choice % size)
        expect(anyCodec.decode(anyCodec.encode(answers))).toEqual(answers)
      }),
      { numRuns: 40 },
    )
  })

  it('forgives case, spacing and look-alikes', () => {
    expect(codec.decode(` ${code.toLowerCase().replaceAll('-', ' – ')}.`)).toEqual(tries)
    expect(normaliseCode('oO iIlL uU Ｋ７ АР')).toBe('001111VVK7AP')
  })

  it('notices every wrong symbol and every swap of neighbours', () => {
    const plain = normaliseCode(code)
    const symbols = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ']
    const slips = [...plain].flatMap((symbol, at) => [
      ...symbols.map((other) => plain.slice(0, at) + other + plain.slice(at + 1)),
      plain.slice(0, at) + plain.charAt(at + 1) + symbol + plain.slice(at + 2),
    ])
    expect(new Set(slips.filter(passesCheck))).toEqual(new Set([plain]))
  })

  it('belongs to its questions, not to their title or explanations', () => {
    const [first, ...rest] = lesson.questions
    const explained = { title: 'New', questions: [{ ...first, explanation: 'Why.' }, ...rest] }
    const changed = { ...lesson, questions: [{ ...first, correct: [1] }, ...rest] }
    expect(createResultCodec(explained).decode(code)).toEqual(tries)
    expect(createResultCodec(changed).decode(code)).toBeUndefined()
  })

  it('refuses to encode an unfinished lesson', () => {
    expect(() => codec.encode([0])).toThrow(/has no answer/)
  })
})
