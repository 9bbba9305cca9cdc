import { createCourse } from '@lexicade/classroom/course'
import { createResultCodec } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createLessonQuiz } from './lesson-quiz.ts'
import { createProjectorQuiz, describeWinners } from './projector-quiz.ts'

const choices = ['a', 'b', 'c', 'd']
const lesson = {
  title: 'Test',
  questions: [[0], [1, 3], [2]].map((correct, at) => ({ prompt: `${at}?`, choices, correct })),
}
const quizOf = (material, options?, pupil = 1) =>
  createLessonQuiz(createCourse(material, options), pupil)
const quiz = quizOf(lesson)
const orderIn = (state, of = quiz) => of.taskOf(state)?.choices.map(({ value }) => value) ?? []

function play(picks, state = quiz.start(1), of = quiz) {
  const [asked, verdicts] = [[], []]
  for (const given of picks) {
    const task = of.taskOf(state)
    if (!task) break
    asked.push(parseInt(task.prompt.text))
    const outcome = of.step(state, { type: 'answer', task: task.index, given })
    verdicts.push(...outcome.events)
    state = outcome.state
  }
  return { state, asked, verdicts }
}

test('missed questions return at the end until they are right, and first tries stand', () => {
  const { state, asked } = play([3, 0, 2, 1, 1, 0])
  const { code, rightFirstTime } = quiz.resultOf(state)
  expect(asked).toEqual([0, 1, 2, 0, 1, 0])
  expect([createResultCodec(lesson).decode(code), rightFirstTime]).toEqual([[3, 0, 2], 1])
})

test.each([1, 3])('correct choice %i counts', (choice) => {
  expect(play([0, choice]).verdicts).toEqual(['right', 'right'])
})

test('an answer to a question that is not being asked changes nothing', () => {
  const { state } = play([0])
  expect(quiz.step(state, { type: 'answer', task: 0, given: 0 })).toEqual({ state, events: [] })
})

test('across pupils the answer lands in every place about equally often', () => {
  const counts = [0, 0, 0, 0]
  for (let seed = 0; seed < 2000; seed++) counts[orderIn(quiz.start(seed)).indexOf(0)]++
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(70)
})

test('“All of the above” stays last', () => {
  const questions = [{ prompt: '?', choices: ['a', 'b', 'All of the above'], correct: [2] }]
  const own = quizOf({ title: 'Test', questions })
  const orders = Array.from({ length: 50 }, (_, seed) => orderIn(own.start(seed), own).join())
  expect(new Set(orders)).toEqual(new Set(['0,1,2', '1,0,2']))
})

test('any play gives progress that fits, and the same choices after being saved', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3)), fc.nat(), (picks, seed) => {
      const { state } = play(picks, quiz.start(seed))
      expect(quiz.fits(state)).toBe(true)
      expect(orderIn(JSON.parse(JSON.stringify(state)))).toEqual(orderIn(state))
    }),
  )
})

test.each([
  { firstTries: [9], missed: [] },
  { firstTries: [0, 1, 2, 0], missed: [] },
  { firstTries: [1], missed: [2] },
  { firstTries: [1], missed: [0, 0] },
  { firstTries: [0], missed: [0] },
])('%j does not fit', (damage) => {
  expect(quiz.fits({ ...quiz.start(1), ...damage })).toBe(false)
})

test('a written question is walked to if that is ticked and its choices fit on signs', () => {
  const long = { prompt: '9?', choices: ['a'.repeat(41), 'b'], correct: [0] }
  const own = { ...lesson, questions: [...lesson.questions, long] }
  const walked = (activities) =>
    [0, 1, 2, 3].map((done) => {
      const state = { ...quiz.start(1), firstTries: Array(done).fill(0) }
      return quizOf(own, { activities }).taskOf(state).isWalked
    })
  expect(walked(undefined)).toEqual([false, false, true, false])
  expect(walked(['walk'])).toEqual([true, true, true, false])
  expect(walked(['choose'])).toEqual([false, false, false, false])
})

test('a test is shuffled for each pupil, reveals nothing, and asks each question once', () => {
  const orders = new Set()
  for (let pupil = 0; pupil < 40; pupil++) {
    const own = quizOf(lesson, { mode: 'test' }, pupil)
    const { state, asked, verdicts } = play([0, 2, 3, 1], own.start(1), own)
    const firstTries = createResultCodec(lesson).decode(own.resultOf(state).code)
    expect(verdicts).toEqual(['noted', 'noted', 'noted'])
    expect(asked.map((question) => firstTries[question])).toEqual([0, 2, 3])
    orders.add(asked.join())
  }
  expect(orders.size).toBe(6)
})

describe('on the projector', () => {
  const projector = createProjectorQuiz(createCourse(lesson, { mode: 'projector' }))
  const after = (...actions) =>
    actions.reduce(
      (state, action) => projector.step(state, action.type ? action : { type: action }).state,
      projector.start(0),
    )

  test('one key shows a question, then its answer, and another goes back', () => {
    expect(after('forward')).toMatchObject({ index: 0, isRevealed: false })
    expect(after('forward', 'forward')).toMatchObject({ index: 0, isRevealed: true })
    expect(after('forward', 'forward', 'forward', 'back')).toMatchObject({
      index: 0,
      isRevealed: false,
    })
    expect(projector.resultOf(after(...Array(9).fill('forward')))).toBeDefined()
  })

  test('teams keep their points as others join, and none goes below zero', () => {
    const score = (team, points) => ({ type: 'score', team, points })
    const { scores } = after(
      score(1, 1),
      score(0, -1),
      score(5, 1),
      { type: 'set-teams', count: 3 },
      score(2, 1),
    )
    expect([scores, describeWinners(scores)]).toEqual([[0, 1, 1], 'Whales and Owls win!'])
  })
})
