import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countStars, createLessonRules, startLesson } from './lesson-rules.ts'

const choices = ['a', 'b', 'c', 'd']
const lesson = {
  title: 'Test',
  questions: [[0], [1, 3], [2]].map((correct) => ({ prompt: '?', choices, correct })),
}
const rules = createLessonRules(lesson)

function play(picks, state = startLesson(1)) {
  const asked = []
  for (const choice of picks) {
    const question = rules.nextQuestion(state)
    if (question === undefined) break
    asked.push(question)
    state = rules.step(state, { question, choice }).state
  }
  return { state, asked }
}

test('missed questions return at the end until they are right, and first tries stand', () => {
  const { state, asked } = play([3, 0, 2, 1, 1, 0])
  expect(asked).toEqual([0, 1, 2, 0, 1, 0])
  expect(rules.nextQuestion(state)).toBeUndefined()
  expect(state.firstTries).toEqual([3, 0, 2])
  expect([rules.rightFirstTime(state), countStars(state)]).toEqual([1, 3])
})

test.each([1, 3])('correct choice %i counts', (choice) => {
  expect(rules.step(play([0]).state, { question: 1, choice }).events).toEqual(['right'])
})

test('an answer to a question that is not being asked changes nothing', () => {
  const { state } = play([0])
  expect(rules.step(state, { question: 0, choice: 0 })).toEqual({ state, events: [] })
})

test('across pupils the answer lands in every place about equally often', () => {
  const counts = [0, 0, 0, 0]
  for (let seed = 0; seed < 2000; seed++) counts[rules.choiceOrder(startLesson(seed)).indexOf(0)]++
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(70)
})

test('“All of the above” stays last', () => {
  const questions = [{ prompt: '?', choices: ['a', 'b', 'All of the above'], correct: [2] }]
  const { choiceOrder } = createLessonRules({ title: 'Test', questions })
  const orders = Array.from({ length: 50 }, (_, seed) => choiceOrder(startLesson(seed)).join())
  expect(new Set(orders)).toEqual(new Set(['0,1,2', '1,0,2']))
})

test('any play gives progress that fits, and the same choices after being saved', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3)), fc.nat(), (picks, seed) => {
      const { state } = play(picks, startLesson(seed))
      const order = rules.choiceOrder(state)
      expect(rules.fits(state)).toBe(true)
      expect(rules.choiceOrder(JSON.parse(JSON.stringify(state)))).toEqual(order)
      expect(order.toSorted()).toEqual(rules.nextQuestion(state) === undefined ? [] : [0, 1, 2, 3])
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
  expect(rules.fits({ ...startLesson(1), ...damage })).toBe(false)
})
