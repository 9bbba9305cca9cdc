import { createResultCodec } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { hardestQuestions, markBook } from './marking.ts'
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
  ])('finds the pupil in %j', (line, name) => {
    expect(read(line)).toEqual({
      classes: [{ lesson: pets, pupils: [{ name, code, firstTries: [0, 1, 2] }] }],
      problems: [],
      unnamed: [],
    })
  })

  it('sorts codes by lesson, and counts equal codes unless the name repeats too', () => {
    const { classes, problems } = read(
      `A ${code}, B ${codeOf(food, 1, 1, 1)}\n\n${code}\n${code}\nA ${code}`,
    )
    expect(
      classes.map(({ lesson, pupils }) => [lesson.title, ...pupils.map(({ name }) => name)]),
    ).toEqual([
      ['Pets', 'A', '', ''],
      ['Food', 'B'],
    ])
    expect(problems).toEqual([expect.stringMatching(/^Line 5, .* counted once/)])
  })

  it('names each line that it cannot count', () => {
    const mistyped = code.slice(0, -1) + (code.endsWith('X') ? 'Y' : 'X')
    expect(read(`${mistyped}\n${codeOf(unknown, 0, 0, 0)}\nAbsent`).problems).toEqual([
      expect.stringMatching(/^Line 1, .* mistyped code for “Pets”/),
      expect.stringMatching(/^Line 2, .* not on this device/),
      expect.stringMatching(/^Line 3, “Absent”, holds no code/),
    ])
  })

  it('finds a code among any other lines', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (noise) => {
        expect(read(`${noise}\n${code}\n${noise}`).classes[0].pupils).toHaveLength(1)
      }),
    )
  })
})

describe('marking', () => {
  const [results] = read(
    `Ana ${code}\n${codeOf(pets, 1, 0, 1)}\nCy ${codeOf(pets, 0, 0, 1)}`,
  ).classes

  it('puts the most missed question first', () => {
    expect(hardestQuestions(results)).toMatchObject([
      { number: 3, missedBy: 2, commonestMistake: 'h' },
      { number: 1, missedBy: 1, commonestMistake: 'b' },
    ])
  })

  it('gives a mark book', () => {
    expect(markBook(results).map((row) => row.toSpliced(1, 1).join())).toEqual([
      'Name,Score,Out of,Percent,1. Pets?,2. Two?,3. Three?',
      'Ana,3,3,100,1,1,1',
      'Pupil 2,1,3,33,0,1,0',
      'Cy,2,3,67,1,1,0',
    ])
  })
})
