import { createTestPage } from '@lexicade/engine-core/test-page'
import { describe, expect, it, vi } from 'vitest'
import { createGame } from './game.ts'
import { adviceFor } from './hud/advice.ts'
import { replayOf } from './routes.ts'
import { ratingOf } from './rules/progress.ts'
import { LONGEST_ATTEMPT_TICKS } from './sim/drops.ts'
import { TICKS_PER_SECOND } from './sim/stage.ts'

vi.mock('./content/level-index.ts', async () => {
  const { bar, bumper, spinner, star } = await import('./sim/element-kit.ts')
  const plan = { name: '', hint: 'Aim.', ink: 6, par: 3, start: 18, solution: [] }
  const LEVELS = [
    { ...plan, id: 'easy', elements: [bar(-4, 3, 4, 3), star(0, 3.6)] },
    { ...plan, id: 'shut', elements: [bar(-5, 3, 5, 3), bumper(-1, 6, 0.4), star(0, 1)] },
    { ...plan, id: 'mill', elements: [bar(-5, 3, 5, 3), spinner(3, 6), star(0, 1)] },
  ]
  return {
    LEVEL_INDEX: LEVELS,
    numberOf: (levelId) => LEVELS.findIndex(({ id }) => id === levelId) + 1,
    loadLevel: async (number) => LEVELS[number - 1],
    takesWholeWords: () => false,
  }
})

// No slice of a resume ever runs out of time, however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0)

const level = (index) => ({ kind: 'level', number: index + 1 })

async function openTab(storage = new Map(), { hasDictionary = true, history = undefined } = {}) {
  const page = createTestPage({ storage, history })
  const game = await createGame(page)
  const { saves, dictionary } = game
  if (hasDictionary) dictionary.words.value = new Set(['CAT'])
  const round = () => game.round.value
  const attempt = () => round().state.value
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) round().tick()
  }
  return {
    game,
    saves,
    page,
    storage,
    round,
    attempt,
    run,
    poses: () => round().simulation.value.letters.map(({ pose }) => ({ ...pose })),
    now: () => round().simulation.value.now,
    drop(text) {
      for (const char of text) round().play({ type: 'type', char })
      round().play({ type: 'drop' })
    },
    runOut() {
      while (attempt().status === 'falling') round().tick()
    },
  }
}

describe('winning', () => {
  it('is rated rightly even if the dictionary comes only on a later visit', async () => {
    const tab = await openTab(new Map(), { hasDictionary: false })
    tab.drop('CAT')
    tab.runOut()
    expect(ratingOf(tab.saves.progress.state.value, 'easy')).toBe(2)
    expect(ratingOf((await openTab(tab.storage)).saves.progress.state.value, 'easy')).toBe(3)
  })

  it('belongs to the tab that dropped the letters, even if a second tab is faster', async () => {
    const player = await openTab()
    const watcher = await openTab(player.storage)
    const heard = []
    player.game.onEvent(({ type }) => heard.push(type))
    player.drop('CAT')
    watcher.saves.rounds.refresh()
    watcher.run(5 * TICKS_PER_SECOND)
    expect(watcher.attempt().status).toBe('falling')
    player.runOut()
    expect(heard).toContain('solved')
  })

  it('earns nothing in a replay, which ignores keys and ends as the original did', async () => {
    const player = await openTab()
    player.run(77)
    player.drop('CAT')
    player.runOut()
    const viewer = await openTab()
    await viewer.game.host.open(replayOf(level(0), player.attempt().drops))
    viewer.drop('X')
    viewer.run(5 * TICKS_PER_SECOND)
    expect(viewer.attempt()).toMatchObject({
      status: 'won',
      tick: player.attempt().tick,
      written: 'CAT ',
    })
    expect(viewer.saves.progress.state.value.won).toEqual([])
  })

  it('keeps the screen awake through a replay’s long pause, but not after its end', async () => {
    const line = { text: 'I', offset: 18 }
    const script = [0, 3 * 60 * TICKS_PER_SECOND].map((tick) => ({ tick, line }))
    const { game, round, attempt, run } = await openTab()
    await game.host.open(replayOf(level(1), script))
    run(150 * TICKS_PER_SECOND)
    expect([attempt().status, round().isPlayingOut()]).toEqual(['resting', true])
    run(60 * TICKS_PER_SECOND)
    expect([attempt().drops.length, round().isPlayingOut()]).toEqual([2, false])
  })
})

describe('a reload', () => {
  it.each([1, 2])('resumes level %i in mid-fall, bit for bit', async (index) => {
    const before = await openTab()
    await before.game.host.open(level(index))
    before.run(33)
    before.drop('Wo')
    before.run(50)
    before.drop('n')
    const after = await openTab(new Map(before.storage))
    before.run(200)
    after.run(before.now() - after.now())
    expect(after.poses()).toHaveLength(3)
    expect(after.poses()).toEqual(before.poses())
  })

  it('has little to play again after an hour spent looking at a still stage', async () => {
    const tab = await openTab()
    await tab.game.host.open(level(1))
    tab.drop('L')
    tab.run(3600 * TICKS_PER_SECOND)
    tab.drop('L')
    expect(tab.attempt().tick).toBeLessThan(20 * TICKS_PER_SECOND)
  })

  it('is bounded among moving parts too, where the attempt runs out of time', async () => {
    const tab = await openTab()
    await tab.game.host.open(level(2))
    tab.drop('L')
    tab.run(LONGEST_ATTEMPT_TICKS + 10)
    expect(tab.attempt()).toMatchObject({ status: 'lost', tick: LONGEST_ATTEMPT_TICKS })
  })

  it('keeps only the line of an attempt made with other physics', async () => {
    const tab = await openTab()
    tab.drop('CAT')
    const key = 'lexicade:test:desk'
    tab.storage.set(key, tab.storage.get(key).replace(/"physics":\d+/, '"physics":0'))
    expect((await openTab(tab.storage)).attempt()).toMatchObject({
      status: 'ready',
      drops: [],
      line: { text: 'CAT' },
    })
  })
})

describe('two tabs', () => {
  it('keep each other’s work on different levels', async () => {
    const first = await openTab()
    const second = await openTab(first.storage)
    await second.game.host.open(level(1))
    second.drop('OX')
    first.drop('CAT')
    first.runOut()
    second.runOut()
    const third = await openTab(first.storage)
    expect([third.attempt().written, ratingOf(third.saves.progress.state.value, 'easy')]).toEqual([
      'OX ',
      3,
    ])
  })

  it('carry on one attempt, in order, on the same level', async () => {
    const first = await openTab()
    await first.game.host.open(level(1))
    const second = await openTab(first.storage)
    first.run(300)
    first.drop('A')
    second.drop('B')
    expect(second.round().simulation.value.letters.map(({ char }) => char)).toEqual(['A', 'B'])
    expect((await openTab(first.storage)).attempt().drops.map(({ tick }) => tick)).toEqual([
      300, 301,
    ])
  })
})

it('gives the hint after three failures, and offers the solution after five', async () => {
  const tab = await openTab()
  await tab.game.host.open(level(1))
  const help = Array.from({ length: 5 }, () => {
    tab.drop('LLLLLL')
    tab.runOut()
    const { hint, offers } = adviceFor(tab.game, false)!
    return [hint, offers.includes('ghost')]
  })
  expect(help).toEqual([
    [undefined, false],
    [undefined, false],
    ['Aim.', false],
    ['Aim.', false],
    ['Aim.', true],
  ])
})

it('keeps a win on the screen through a reload, and begins again when its level is next opened', async () => {
  const tab = await openTab()
  tab.drop('CAT')
  tab.runOut()
  expect((await openTab(tab.storage, { history: tab.page.history })).attempt().status).toBe('won')
  expect((await openTab(tab.storage)).attempt()).toMatchObject({
    status: 'ready',
    line: { text: 'CAT' },
  })
})
