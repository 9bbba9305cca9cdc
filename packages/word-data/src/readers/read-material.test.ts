import fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { ReadError } from '../files/file-limits.ts'
import { LessonSchema } from '../lessons/lesson.ts'
import { WordListSchema } from '../lists/word-list.ts'
import { readLesson } from './read-lesson.ts'
import { readMaterial } from './read-material.ts'

const repeat = (count, make) => Array.from({ length: count }, (_item, n) => make(n))

it.each([
  ['words', (count) => repeat(count, (n) => `word${n}`).join('\n')],
  ['words on one line', (count) => repeat(count, (n) => `word${n}`).join(', ')],
  ['terms', (count) => repeat(count, (n) => `word${n} - its meaning`).join('\n')],
  ['JSON', (count) => JSON.stringify({ entries: repeat(count, (n) => ({ term: `word${n}` })) })],
  ['a test', (count) => repeat(count, (n) => `${n + 1}. Up?\na) x\n*b) y`).join('\n')],
])('reads 500 %s, and names the limit past that', async (_name, make) => {
  const { material } = await readMaterial(make(500))
  expect(material.entries ?? material.questions).toHaveLength(500)
  await expect(readMaterial(make(501))).rejects.toThrow('limit of 500')
})

it('cuts a title that is too long, and says so', async () => {
  const { material, warnings } = await readMaterial(`${'T'.repeat(121)}\nWord,Meaning\nup,oben`, {
    name: 'other.csv',
  })
  expect(material.title).toBe(`${'T'.repeat(119)}…`)
  expect(warnings).toEqual(['The title was cut short at its limit of 120 characters.'])
})

it('keeps the explanations of terms in a lesson, and names them in a list', async () => {
  const text = 'Term,Definition,Explanation\nup,oben,Think of above.\nin,drin,'
  expect((await readLesson(text)).lesson.questions[0]).toMatchObject({
    prompt: 'oben',
    explanation: 'Think of above.',
  })
  expect((await readMaterial(text)).warnings).toEqual([expect.stringContaining('“Explanation”')])
})

it('gives valid material or a ReadError, whatever the text and the decisions', async () => {
  const pieces =
    '1.|2)|a) |b) |*|**|Q: |A: |Answer: |Key|B|?|cat|big dog|Word|Question|English|,|, |;|\t| - |:|"|#|{=|}|True|7'.split(
      '|',
    )
  const texts = fc.array(
    fc.constantFrom(...pieces, '|', '|-|', ' ', '\n', '\n', '\n', '#html:true\n'),
    { maxLength: 40, size: 'max' },
  )
  const decisions = fc.record(
    {
      header: fc.constantFrom('1', '2', 'none'),
      layout: fc.constantFrom('terms', 'terms-reversed', 'right-first'),
      'column-B': fc.constantFrom('term', 'question', 'key', 'choice', 'lang', 'picture'),
    },
    { requiredKeys: [] },
  )
  await fc.assert(
    fc.asyncProperty(texts, decisions, async (parts, chosen) => {
      const outcome = await readMaterial(parts.join(''), { decisions: chosen }).then(
        ({ material }) => v.is(v.union([LessonSchema, WordListSchema]), material),
        (error) => error instanceof ReadError || error,
      )
      expect(outcome).toBe(true)
    }),
    { numRuns: 1500 },
  )
})
