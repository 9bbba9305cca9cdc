import { createResultCodec } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createCodeReader } from './read-codes.ts'

const lessonOf = (title) => ({
  title,
  questions: [
    { prompt: `${title}?`, choices: ['a', 'b', 'c'], correct: [0] },
    { prompt: 'Two?', choices: ['d', 'e', 'f'], correct: [0, 1] },
    { prompt: 'Three?', choices: ['g', 'h', 'i'], correct: [2] },
  ],
})
const [pets, food, unknown] = ['Pets', 'Food', 'Other'].map(lessonOf)
const codeOf = (lesson, ...tries) => createResultCodec(lesson).encode(tries)
const read = createCodeReader([pets, food])
const code = codeOf(pets, 0, 1, 2)

describe('reading codes', () => {
  it.each([
    [code, ''],
    [`Zoë O’Neil: ${code}`, 'Zoë O’Neil'],
    [`${code.toLowerCase().replaceAll('-', '')} – 李明`, '李明'],
    [`"Ann-Marie","${[...code].join(' ')}"`, 'Ann-Marie'],
    [`25/12/2026 09:14:03\tBen\t${code}`, 'Ben'],
    [`2026-12-25T09:14:03Z,Ben,${code}`, 'Ben'],
  ])('finds the pupil in %j', (line, name) => {
    expect(read(line)).toMatchObject({
      codes: [{ lesson: pets, name, code, firstTries: [0, 1, 2] }],
      unread: [],
    })
  })

  it('splits a row as its heading is split', () => {
    expect(read(`Name,Code,Comment\nAna,${code},hard; fun`).codes).toMatchObject([{ name: 'Ana' }])
  })

  it('names each line that it cannot count, and keeps a sound code for an unknown lesson', () => {
    const mistyped = code.slice(0, -1) + (code.endsWith('X') ? 'Y' : 'X')
    const absent = codeOf(unknown, 0, 0, 0)
    expect(read(`Ana ${mistyped}\nBen ${absent}\nAbsent`)).toEqual({
      codes: [{ name: 'Ben', code: absent, lineAbove: '' }],
      unread: [
        { text: `Ana ${mistyped}`, problem: expect.stringContaining('mistyped code for “Pets”') },
        { text: 'Absent' },
      ],
    })
  })

  it('hands back a code whose name has lost letters, rather than make a pupil of it', () => {
    expect(read(`Jos\ufffd,${code}`)).toEqual({
      codes: [],
      unread: [{ text: `Jos\ufffd ${code}`, problem: expect.stringContaining('UTF-8') }],
    })
  })

  it('finds a code among any other lines', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (noise) => {
        fc.pre(!noise.includes('\ufffd'))
        expect(read(`${noise}\n${code}\n${noise}`).codes).toHaveLength(1)
      }),
    )
  })
})
