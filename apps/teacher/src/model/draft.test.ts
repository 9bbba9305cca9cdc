import { expect, test } from 'vitest'
import lessons from '../fixtures/teacher-lessons-v1.json' with { type: 'json' }
import { finishDraft } from './draft.ts'
import { mergeDrafts } from './merge.ts'
import { search } from './search.ts'

const pets = lessons.data[0].draft
const listOf = (title, ...entries) => ({ title, lang: 'en', meaningLang: 'es', entries })
const many = (stem) => Array.from({ length: 300 }, (_, at) => ({ term: stem + at }))

test('a lesson plays without its blanks, and not while a question is unfinished', () => {
  expect(finishDraft({ ...pets, intro: ' Look! ' })).toEqual({
    title: 'Pets',
    intro: 'Look!',
    questions: [
      { prompt: 'What is this?', choices: ['a dog', 'a cat'], correct: [1], picture: 'cat' },
    ],
  })
  const half = { prompt: 'Half', choices: ['a', 'b'], correct: [] }
  expect(finishDraft({ ...pets, questions: [half] })).toBeUndefined()
})

test('merging joins repeated words, keeps those that differ, and turns a reversed list round', () => {
  const first = listOf('A', { term: 'cat', meaning: 'gato' }, { term: 'bank', meaning: 'banco' })
  const untouched = structuredClone(first)
  const reversed = {
    ...listOf(
      'B',
      { term: 'gato', meaning: 'cat', picture: 'cat' },
      { term: 'orilla', meaning: 'bank' },
    ),
    lang: 'es',
    meaningLang: 'en-GB',
  }
  expect(mergeDrafts([first, reversed])).toEqual(
    listOf(
      'A + B',
      { term: 'cat', meaning: 'gato', picture: 'cat' },
      { term: 'bank', meaning: 'banco' },
      { term: 'bank', meaning: 'orilla' },
    ),
  )
  expect(first).toEqual(untouched)
  expect(mergeDrafts([pets, pets]).questions).toEqual(pets.questions)
})

test.each([
  [[listOf('A'), pets], 'lessons with lessons'],
  [[listOf('A'), { ...listOf('B', { term: 'chat' }), lang: 'fr' }], '“B” are in another language'],
  [[listOf('A', ...many('a')), listOf('B', ...many('b'))], 'would make 600'],
])('a merge that cannot be made says why (%#)', (drafts, cause) => {
  expect(() => mergeDrafts(drafts)).toThrow(cause)
})

test('search forgives case and accents, looks in words, and puts titles first', () => {
  const drafts = [listOf('House', { term: 'bathroom', meaning: 'baño' }), listOf('El Baño'), pets]
  const find = (query) => search(drafts, query, (draft) => draft).map(({ title }) => title)
  expect([find('BANO'), find('house bath'), find('dog'), find('zebra')]).toEqual([
    ['El Baño', 'House'],
    ['House'],
    ['Pets'],
    [],
  ])
})
