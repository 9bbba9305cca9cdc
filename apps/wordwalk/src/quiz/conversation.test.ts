import { openSave } from '@lexicade/engine-core/save'
import { memoryStore } from '@lexicade/engine-core/store'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createResultCodec } from '../rules/result-code.ts'
import { starterFormat } from '../save.ts'
import { createConversation } from './conversation.ts'
import { createLessonQuiz } from './lesson-quiz.ts'
import { createStarterQuiz } from './starter-quiz.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const lessonOf = (...prompts) => ({
  title: 'Test',
  questions: prompts.map((prompt) => ({ prompt, choices: ['no', 'yes', 'never'], correct: [1] })),
})

function talk(quiz = createStarterQuiz(memoryStore({ stars: 0 })), keepsOpen = false) {
  const conversation = createConversation(quiz, () => keepsOpen)
  conversation.open()
  const say = (choice) => conversation.choose(conversation.card.value.turn.order.indexOf(choice))
  return { ...conversation, say }
}

test('the starter card takes one answer, shows it for 1.7 seconds, and closes', () => {
  const { card, progress, say } = talk()
  say(0)
  say(0)
  expect(progress.value).toBe('Lesson 2 · 1 stars')
  vi.advanceTimersByTime(1699)
  expect(card.value).toMatchObject({ turn: { index: 0 }, feedback: { verdict: 'right' } })
  vi.advanceTimersByTime(1)
  expect(card.value).toBeUndefined()
})

test('a card closed early does not take the next one with it', () => {
  const { card, say, close, open } = talk()
  say(0)
  close()
  open()
  vi.runAllTimers()
  expect(card.value.turn.index).toBe(1)
})

test('the setting keeps the card open until it is dismissed', () => {
  const { card, say, moveOn } = talk(undefined, true)
  say(1)
  vi.runAllTimers()
  expect(card.value.feedback).toEqual({ choice: 1, verdict: 'wrong', waits: true })
  moveOn()
  expect(card.value).toBeUndefined()
})

test('a lesson waits for Next, and ends with a code for the first tries', () => {
  const lesson = lessonOf('one', 'two')
  const { card, progress, say, moveOn } = talk(createLessonQuiz(lesson, memoryStore([]), () => 1))
  const lines = [2, 1, 1].map((choice) => {
    say(choice)
    vi.runAllTimers()
    const line = progress.value
    moveOn()
    return line
  })
  expect(lines).toEqual(['Question 1 of 2', 'Question 2 of 2', 'Question 1 of 2'])
  expect(card.value.result).toMatchObject({ rightFirstTime: 1, total: 2 })
  expect(createResultCodec(lesson).decode(card.value.result.code)).toEqual([2, 1])
})

test('each lesson keeps its own progress, and so does each pupil', () => {
  const saved = memoryStore([])
  const reopen = (lesson) => talk(createLessonQuiz(lesson, saved, () => 1))
  const lessons = [lessonOf('a', 'b'), lessonOf('c', 'd')]
  for (const lesson of lessons) reopen(lesson).say(1)
  const { restart, open, say, progress, quiz } = reopen(lessons[0])
  restart()
  open()
  expect(progress.value).toBe('Question 1 of 2')
  expect(reopen(lessons[1]).progress.value).toBe('Question 2 of 2')

  say(0)
  expect(quiz.value.pupils.attempts.value).toMatchObject([{ answered: 1 }, { answered: 1 }])
  expect(saved.state.value.map((entry) => entry.progress.firstTries)).toEqual([[0], [1], [1]])
})

test('a pupil who has not answered yet is not given what another tab’s pupil has', () => {
  const saved = memoryStore([])
  const openTab = () => talk(createLessonQuiz(lessonOf('a', 'b'), saved, () => 1))
  const first = openTab()
  vi.advanceTimersByTime(1000)
  openTab().say(1)
  expect(first.progress.value).toBe('Question 1 of 2')
})

test('a question that another tab has just answered earns no second star', () => {
  const items = new Map()
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) }
  const openTab = () => talk(createStarterQuiz(openSave(starterFormat, { app: 'test', storage })))
  const [first, second] = [openTab(), openTab()]
  first.say(0)
  second.say(0)
  expect(second.progress.value).toBe('Lesson 2 · 1 stars')
  expect(second.card.value).toEqual({ kind: 'question', turn: first.quiz.value.turn.value })
})
