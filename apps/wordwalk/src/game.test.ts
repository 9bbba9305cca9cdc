import { createTestPage } from '@lexicade/engine-core/test-page'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec } from '@lexicade/word-data/result-code'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createGame } from './game.ts'
import { attemptsAt } from './save.ts'

for (const name of ['window', 'document']) vi.stubGlobal(name, { addEventListener() {} })
beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const lessonOf = (...prompts) => ({
  title: 'Test',
  questions: prompts.map((prompt) => ({ prompt, choices: ['no', 'yes', 'never'], correct: [1] })),
})

async function openTab(lesson?, { storage = undefined, history = undefined, suffix = '' } = {}) {
  const fragment = lesson ? (await materialFragment(lesson)) + suffix : ''
  const page = createTestPage({ storage, history: history ?? [[fragment, {}]] })
  const game = await createGame(page)
  const { conversation } = game
  conversation.open()
  const say = (choice) => conversation.choose(conversation.card.value.turn.order.indexOf(choice))
  return { ...game, ...conversation, page, say }
}

test('the warm-up card takes one answer, shows it for 1.7 seconds, and closes', async () => {
  const { card, progress, say } = await openTab()
  say(0)
  say(0)
  expect(progress.value).toBe('Lesson 2 · 1 stars')
  vi.advanceTimersByTime(1699)
  expect(card.value).toMatchObject({ turn: { index: 0 }, feedback: { verdict: 'right' } })
  vi.advanceTimersByTime(1)
  expect(card.value).toBeUndefined()
})

test('a card closed early does not take the next one with it', async () => {
  const { card, say, close, open } = await openTab()
  say(0)
  close()
  open()
  vi.runAllTimers()
  expect(card.value.turn.index).toBe(1)
})

test('the setting keeps the card open until it is dismissed', async () => {
  const { card, say, moveOn, preferences } = await openTab()
  preferences.update(() => ({ keepCardOpen: true }))
  say(1)
  vi.runAllTimers()
  expect(card.value.feedback).toEqual({ choice: 1, verdict: 'wrong', waits: true })
  moveOn()
  expect(card.value).toBeUndefined()
})

test('a lesson waits for Next, and ends with a code for the first tries', async () => {
  const lesson = lessonOf('one', 'two')
  const { card, progress, say, moveOn } = await openTab(lesson)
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

test('each pupil keeps their own answers, and only a reload goes on with the last one', async () => {
  const lesson = lessonOf('a', 'b')
  const { page, say, lessons } = await openTab(lesson)
  const { storage, history } = page
  say(1)
  expect((await openTab(lesson, { storage })).progress.value).toBe('Question 1 of 2')
  const reloaded = await openTab(lesson, { storage, history })
  expect(reloaded.progress.value).toBe('Question 2 of 2')

  await reloaded.startNewPupil()
  reloaded.open()
  reloaded.say(0)
  lessons.refresh()
  expect(lessons.state.value.map(({ progress }) => progress.firstTries)).toEqual([[0], [1]])
})

test('a pupil who has not answered yet is not given what another tab’s pupil has', async () => {
  const first = await openTab(lessonOf('a', 'b'))
  vi.advanceTimersByTime(1000)
  const second = await openTab(lessonOf('a', 'b'), { storage: first.page.storage })
  second.say(1)
  first.lessons.refresh()
  expect(first.progress.value).toBe('Question 1 of 2')
})

test('a teacher’s test play is no pupil’s attempt', async () => {
  const { host, say, lessons } = await openTab(lessonOf('a'), { suffix: '&trial' })
  say(1)
  const { content, result } = host.round.value
  expect([result.value.total, attemptsAt(lessons.state.value, content.id)]).toEqual([1, []])
})

test('a question that another tab has just answered earns no second star', async () => {
  const first = await openTab()
  const second = await openTab(undefined, { storage: first.page.storage })
  first.say(0)
  second.say(0)
  expect(second.progress.value).toBe('Lesson 2 · 1 stars')
  expect(second.card.value).toMatchObject({ kind: 'question', turn: { index: 1 } })
  expect(second.card.value.feedback).toBeUndefined()
})

test('a ready lesson opens by its name, a wrong name is refused, and the plain address is the warm-up', async () => {
  const { host, page } = await openTab()
  const titles = []
  for (const fragment of ['#ready=1.animals', '#ready=1.animls', '']) {
    await page.go(fragment)
    titles.push(host.round.value.content.title)
  }
  expect(titles).toEqual(['Animals', 'Animals', 'Say it: Hello!'])
  expect(page.told).toEqual([expect.stringContaining('no ready lesson called “animls”')])
})
