import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { awkwardText as text } from '../../scripts/awkward-text.ts'
import { tidyText } from '../files/tidy-text.ts'
import { readLesson } from '../readers/read-lesson.ts'
import { LessonSchema } from './lesson.ts'
import { tidyQuestion, writeLessonCsv, writeLessonJson } from './write-lesson.ts'

const question = fc.record(
  {
    prompt: text,
    choices: fc.array(text, { minLength: 2, maxLength: 6 }),
    correct: fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
    title: text,
    explanation: text,
    picture: fc.constant('red-apple'),
  },
  { requiredKeys: ['prompt', 'choices', 'correct'] },
)
const lessons = fc
  .record(
    {
      title: text.map(tidyText),
      intro: text.map(tidyText),
      questions: fc.array(question.map(tidyQuestion), { minLength: 1, maxLength: 4 }),
    },
    { noNullPrototype: true, requiredKeys: ['title', 'questions'] },
  )
  .filter((lesson) => v.is(LessonSchema, lesson))

describe('exports', () => {
  it.each([
    ['CSV', writeLessonCsv],
    ['JSON', writeLessonJson],
  ])('imports its own %s unchanged', async (_name, write) => {
    await fc.assert(
      fc.asyncProperty(lessons, async (lesson) => {
        const result = await readLesson(new TextEncoder().encode(await write(lesson)))
        expect(result.lesson).toEqual(lesson)
        expect([...result.skipped, ...result.ambiguities]).toEqual([])
      }),
      { numRuns: 300 },
    )
  })

  it('keeps formulas as text in a spreadsheet', async () => {
    const lesson = {
      title: 'Sums',
      questions: [{ prompt: '=1+1', choices: ['-2', '2'], correct: [0, 1] }],
    }
    expect(await writeLessonCsv(lesson)).toBe(
      '\ufeffQuestion,Choice A,Choice B,Correct letters,Explanation,Heading,Picture,Lesson title\r\n' +
        `"'=1+1","'-2",2,A B,,,,Sums\r\n`,
    )
  })

  it('keeps the right answer when a blank choice is dropped', () => {
    expect(
      tidyQuestion({ prompt: ' Up? ', choices: ['', 'x', 'y '], correct: [2], title: ' ' }),
    ).toEqual({ prompt: 'Up?', choices: ['x', 'y'], correct: [1] })
  })
})
