import { practiceRoute } from '@lexicade/classroom/assignment'
import { seedRandom } from '@lexicade/engine-core/random'
import { memoryStore } from '@lexicade/engine-core/store'
import { createTestPage } from '@lexicade/engine-core/test-page'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec, lessonFingerprint } from '@lexicade/word-data/result-code'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createGame } from './game.ts'

vi.mock('./view/scene.ts', () => ({ loadLessonScene: () => ({}) }))
for (const name of ['window', 'document']) vi.stubGlobal(name, { addEventListener() {} })
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }))
afterEach(() => vi.useRealTimers())

const lessonOf = (...prompts) => ({
  title: 'Test',
  questions: prompts.map((prompt) => {
    return { prompt, choices: ['no', 'yes', 'never'], correct: [1], explanation: 'Because.' }
  }),
})

async function openTab(lesson?, { storage = undefined, history = undefined, suffix = '' } = {}) {
  const fragment = (lesson ? await materialFragment(lesson) : '') + suffix
  const page = createTestPage({ storage, history: history ?? [[fragment, {}]] })
  const game = await createGame({ ...page, settings: memoryStore({ muted: false }) })
  const { conversation, host } = game
  const play = host.round.value.content.page?.playOf(game)
  conversation.open()
  const loaded = () => host.round.value.content.lesson
  return { ...game, ...game.saves, ...conversation, page, play, loaded, fragment }
}

describe('the warm-up', () => {
  test('takes one answer, shows it for 1.7 seconds, and closes', async () => {
    const { card, progress, answer } = await openTab()
    answer(0)
    answer(0)
    expect(progress.value).toBe('Lesson 2 · 1 stars')
    vi.advanceTimersByTime(1699)
    expect(card.value).toMatchObject({ task: { index: 0 }, feedback: { verdict: 'right' } })
    vi.advanceTimersByTime(1)
    expect(card.value).toBeUndefined()
  })

  test('does not close the next card for one that was closed early', async () => {
    const { card, answer, close, open } = await openTab()
    answer(0)
    close()
    open()
    vi.runAllTimers()
    expect(card.value.task.index).toBe(1)
  })

  test('keeps the card open until it is dismissed, with that setting', async () => {
    const { card, answer, moveOn, preferences } = await openTab()
    preferences.update(() => ({ keepCardOpen: true }))
    answer(1)
    vi.runAllTimers()
    expect(card.value.feedback).toEqual({ given: 1, verdict: 'wrong', waits: true })
    moveOn()
    expect(card.value).toBeUndefined()
  })

  test('gives no second star for a question that another tab has just answered', async () => {
    const first = await openTab()
    const second = await openTab(undefined, { storage: first.page.storage })
    first.answer(0)
    second.answer(0)
    expect(second.progress.value).toBe('Lesson 2 · 1 stars')
    expect(second.card.value).toEqual({ kind: 'task', task: expect.objectContaining({ index: 1 }) })
  })
})

describe('a lesson', () => {
  test('opens with its teaching card, waits for Next, and ends with a code for the first tries', async () => {
    const lesson = { ...lessonOf('one', 'two'), intro: 'Say yes.' }
    const { card, progress, answer, moveOn } = await openTab(lesson)
    expect(card.value.kind).toBe('intro')
    moveOn()
    const lines = [2, 1, 1].map((choice) => {
      answer(choice)
      vi.runAllTimers()
      const line = progress.value
      moveOn()
      return line
    })
    expect(lines).toEqual(['Question 1 of 2', 'Question 2 of 2', 'Question 1 of 2'])
    expect(card.value.result).toMatchObject({
      rightFirstTime: 1,
      items: [{ given: 'never' }, { isRight: true }],
    })
    expect(createResultCodec(lesson).decode(card.value.result.code)).toEqual([2, 1])
  })

  test('opens by its ready name, and a wrong name is refused', async () => {
    const { host, page } = await openTab()
    const titles = []
    for (const fragment of ['#ready=1.animals', '#ready=1.animls', '']) {
      await page.go(fragment)
      titles.push(host.round.value.content.quiz.title)
    }
    expect(titles).toEqual(['Animals', 'Animals', 'Say it: Hello!'])
    expect(page.told).toEqual([expect.stringContaining('no ready lesson called “animls”')])
  })

  test.each(['/1797000000000', ''])(
    'that has since changed goes on as it was for a pupil who began it (key “%s”)',
    async (began) => {
      const { lesson } = RETIRED_LESSONS.find(({ id }) => id === 'animals')
      const progress = { firstTries: [1, 0], missed: [], random: seedRandom(1) }
      const data = [{ id: lessonFingerprint(lesson) + began, progress }]
      const storage = new Map([
        ['lexicade:test:lesson-progress', JSON.stringify({ version: 1, data })],
      ])
      const tab = await openTab(undefined, { storage, suffix: '#ready=1.animals' })
      expect(tab.progress.value).toBe('Round 1 of 3 · 1 of 30')
      await tab.host.redirect({
        kind: 'material',
        fragment: tab.fragment,
        pupil: tab.loaded().earlierPupils[0],
      })
      expect(tab.progress.value).toBe('Question 3 of 10')
    },
  )

  test('is tested once, and only under a name', async () => {
    const { answer, moveOn, card, page, host, fragment, pupils, loaded } = await openTab(
      lessonOf('a'),
      {
        suffix: '&test',
      },
    )
    moveOn()
    expect(card.value.kind).toBe('intro')
    pupils.update(() => [{ id: loaded().pupil, name: 'Ana' }])
    moveOn()
    answer(0)
    await page.go(`${fragment}&replay`)
    expect([host.round.value.result.value.rightFirstTime, page.told]).toEqual([
      0,
      ['A test has one try.'],
    ])
  })
})

describe('pupils who share a device', () => {
  test('keep their own answers, and only a reload goes on with the last one', async () => {
    const lesson = lessonOf('a', 'b')
    const { page, answer, loaded } = await openTab(lesson)
    const { storage, history } = page
    answer(1)
    const next = await openTab(lesson, { storage })
    expect(next.progress.value).toBe('Question 1 of 2')
    expect(next.loaded()).toMatchObject({ isPupilKnown: false, earlierPupils: [loaded().pupil] })
    const reloaded = await openTab(lesson, { storage, history })
    expect([reloaded.progress.value, reloaded.loaded().isPupilKnown]).toEqual([
      'Question 2 of 2',
      true,
    ])
  })

  test('are not given what another tab’s pupil has answered', async () => {
    const first = await openTab(lessonOf('a', 'b'))
    vi.advanceTimersByTime(1000)
    const second = await openTab(lessonOf('a', 'b'), { storage: first.page.storage })
    second.answer(1)
    first.lessons.refresh()
    expect(first.progress.value).toBe('Question 1 of 2')
  })

  test('do not meet a teacher’s test play, which leaves nothing to review', async () => {
    const { answer, page, review } = await openTab(lessonOf('a'), { suffix: '&trial' })
    answer(0)
    const pupil = await openTab(lessonOf('a'), { storage: page.storage })
    expect([pupil.loaded().earlierPupils, review.state.value]).toEqual([[], []])
  })

  test('review what they missed, afresh each time', async () => {
    const { answer, open, host, page, review, loaded } = await openTab(lessonOf('a', 'b'))
    answer(0)
    const [{ fragment, cards }] = review.state.value
    expect(cards).toEqual([{ item: 0, box: 0, due: '2026-12-26' }])
    const boxes = []
    for (const today of ['2026-12-26', '2026-12-29']) {
      page.today.value = today
      await host.open(practiceRoute({ fragment, pupil: loaded().pupil }, [0]))
      open()
      answer(1)
      boxes.push(review.state.value[0].cards[0].box)
    }
    expect(boxes).toEqual([1, 2])
  })
})

describe('walking to an answer', () => {
  const openWalk = () => openTab(lessonOf('a', 'b'), { suffix: '&do=walk' })

  test('answers on arrival at the sign that was pressed, and at no spot on the way', async () => {
    const { card, play, simulation } = await openWalk()
    play.walk.go(1)
    simulation.advance(8)
    expect(card.value.feedback.given).toBe(card.value.task.choices[1].value)
  })

  test('takes standing on a spot as an answer, but not crossing it', async () => {
    const { card, play, simulation, controls } = await openWalk()
    const { x, z } = play.walk.spots.value[2]
    simulation.teleport({ x: x - 2, z })
    controls.tilt(1, 0)
    simulation.advance(1.3)
    controls.tilt(0, 0)
    simulation.advance(2)
    expect(card.value.feedback).toBeUndefined()
    simulation.teleport({ x, z })
    simulation.advance(1)
    expect(card.value.feedback.given).toBe(card.value.task.choices[2].value)
  })

  test('is left out by a setting', async () => {
    const { card, play, preferences } = await openWalk()
    preferences.update((before) => ({ ...before, answersFromCard: true }))
    expect([card.value.task.isWalked, play.walk.spots.value]).toEqual([false, []])
  })
})
