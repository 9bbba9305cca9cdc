import { createCourse } from '@lexicade/classroom/course'
import { isWordList } from '@lexicade/word-data/material'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { ACTIVITIES, ACTIVITY_NAMES } from '@lexicade/word-data/run-options'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { usedBlocks } from './blocks.ts'
import { createLessonQuiz } from './lesson-quiz.ts'
import { planCourse } from './plan-course.ts'

const READY_LISTS = READY_LESSONS.map(({ material }) => material).filter(isWordList)
const [ANIMALS] = READY_LISTS

function answerTo(task, isRight) {
  if (task.kind === 'meet') return ''
  if (task.kind === 'choice') return task.choices.find((choice) => choice.isRight === isRight).value
  return isRight ? task.accepted[0] : '§§§§§§'
}

/** `misses` says which tasks to get wrong the first time. */
function playThrough(list, options = {}, misses = (_task) => false) {
  const quiz = createLessonQuiz(createCourse(list, options), 7)
  const tasks = []
  let state = quiz.start(1)
  for (let task = quiz.taskOf(state); task; task = quiz.taskOf(state)) {
    const isRight = task.index < state.firstTries.length || !misses(task)
    const next = quiz.step(state, {
      type: 'answer',
      task: task.index,
      given: answerTo(task, isRight),
    }).state
    if (next === state || tasks.push(task) > 12 * list.entries.length)
      throw new Error('It is stuck.')
    state = JSON.parse(JSON.stringify(next))
  }
  return { tasks, result: quiz.resultOf(state) }
}

test.each(READY_LISTS)(
  '$title takes each word through five tasks, and uses every activity',
  (list) => {
    const { tasks, result } = playThrough(list)
    expect([tasks.length, result.rightFirstTime]).toEqual([80, 16])
    expect(new Set(tasks.map(({ heading }) => heading))).toEqual(
      new Set(Object.values(ACTIVITY_NAMES)),
    )
  },
)

test('words come in batches of five or six, each met first and spelled last', () => {
  const course = createCourse(ANIMALS)
  const { steps } = planCourse(course, 7)
  const { tasks } = playThrough(ANIMALS)
  const sizes = [0, 1, 2].map((at) => steps.filter(({ batch }) => batch === at).length / 5)
  expect(sizes).toEqual([6, 5, 5])
  for (const item of course.items) {
    const kinds = tasks.filter(({ index }) => steps[index].item === item).map(({ kind }) => kind)
    expect([kinds[0], kinds.at(-1)]).toEqual(['meet', 'spell'])
  }
})

test('a missed task returns before the next batch, and its word is named in the result and the code', () => {
  const { tasks, result } = playThrough(ANIMALS, {}, ({ index }) => index === 8)
  const { item } = planCourse(createCourse(ANIMALS), 7).steps[8]
  expect(tasks.slice(29, 32).map(({ index }) => index)).toEqual([29, 8, 30])
  expect(result.items.filter(({ isRight }) => !isRight)).toEqual([
    { item, isRight: false, hints: 0, given: expect.any(String) },
  ])
  const marks = createResultCodec(lessonToMark(ANIMALS)).decode(result.code)
  expect(marks).toEqual(ANIMALS.entries.map((_, at) => Number(at === item)))
})

test('only what the teacher has ticked is asked, and practice covers only its words', () => {
  const entries = ANIMALS.entries.filter(({ example }) => !/ (and|or) /.test(example))
  const headings = (options) =>
    new Set(playThrough({ ...ANIMALS, entries }, options).tasks.map(({ heading }) => heading))
  for (const activity of ACTIVITIES) {
    expect(headings({ activities: [activity] })).toEqual(new Set([ACTIVITY_NAMES[activity]]))
  }
  const { tasks, result } = playThrough(ANIMALS, { only: [2, 9] })
  expect([tasks.length, result.items.map(({ item }) => item), result.code]).toEqual([
    6,
    [2, 9],
    undefined,
  ])
})

test('a word that is only met is not marked, and a sentence with two right orders is not set', () => {
  expect(playThrough(ANIMALS, { activities: ['meet'] }).result.items).toEqual([])
  const entries = [{ term: 'sea', example: 'The sea and the sky are blue.' }]
  const { tasks } = playThrough({ title: 'T', lang: 'en', entries }, { activities: ['order'] })
  expect(tasks.map(({ kind }) => kind)).toEqual(['spell'])
})

test('any list can be finished with any options, and each task has one answer that can be given', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'cat',
      'Cat',
      'to run',
      'café',
      'ice cream',
      'grey/gray',
      '(a) dog',
      '猫',
      '?',
      'x'.repeat(50),
    ),
    fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
      .filter((text) => text.trim() === text),
  )
  const entry = fc
    .record(
      { term: word, meaning: word, example: fc.boolean(), picture: fc.constantFrom('cat', 'dog') },
      { requiredKeys: ['term'] },
    )
    .map((each) => ({ ...each, example: each.example ? `I like ${each.term} a lot.` : undefined }))
  const options = fc.record(
    { mode: fc.constant('test'), activities: fc.subarray(ACTIVITIES, { minLength: 1 }) },
    { requiredKeys: [] },
  )
  fc.assert(
    fc.property(
      fc.array(entry, { minLength: 1, maxLength: 9 }),
      options,
      fc.nat(3),
      (entries, each, nth) => {
        const { tasks, result } = playThrough(
          { title: 'T', lang: 'en', entries },
          each,
          ({ index }) => index % 4 === nth,
        )
        expect(result.code).toBeDefined()
        for (const task of tasks.filter(({ kind }) => kind === 'choice')) {
          expect(task.choices.filter(({ isRight }) => isRight)).toHaveLength(1)
          expect(new Set(task.choices.map(({ text, pictureUrl }) => pictureUrl ?? text)).size).toBe(
            task.choices.length,
          )
          expect(task.prompt ?? task.picture ?? task.heard).toBeDefined()
        }
      },
    ),
  )
})

test('of two like blocks, the one that was tapped is used up', () => {
  expect(usedBlocks(['o', 'b', 'o', 'k'], 'Bo', [1, 2])).toEqual(new Set([1, 2]))
  expect(usedBlocks(['o', 'b', 'o', 'k'], 'boox', [])).toEqual(new Set([0, 1, 2]))
})
