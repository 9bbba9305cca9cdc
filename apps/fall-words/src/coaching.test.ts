import { createTestPage } from '@lexicade/engine-core/test-page'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { attempt } from './content/attempt.ts'
import { numberOf } from './content/level-index.ts'
import { LEVELS } from './content/levels.ts'
import linkV2 from './fixtures/level-link-v2.json'
import { createGame } from './game.ts'
import { adviceFor, hasEarnedHint } from './hud/advice.ts'
import { replayOf } from './routes.ts'
import { ratingOf } from './rules/progress.ts'
import { FAILURES_BEFORE_HINT } from './rules/round-state.ts'
import { bar, bridge, seesaw, spinner, star } from './sim/element-kit.ts'
import { TICKS_PER_SECOND } from './sim/stage.ts'

const shipped = (id) => ({ kind: 'level', number: numberOf(id) })
const solutionOf = (id) => LEVELS.find((level) => level.id === id)!.solution
const shared = (elements) => {
  const level = { id: 'a', name: 'A', hint: '', ink: 9, par: 9, start: 18, elements }
  return { kind: 'shared', level, solution: [] }
}

async function open(route, storage = new Map()) {
  const game = await createGame(createTestPage({ storage }))
  game.dictionary.words.value = new Set(['owl', 'WET', 'see'])
  await game.host.open(route)
  const round = game.round.value
  function run(isDone) {
    for (let tick = 0; tick < 60 * TICKS_PER_SECOND && !isDone(); tick++) round.tick()
  }
  const type = (text, dropsAtOnce = false) => {
    for (const char of text) round.play({ type: 'type', char, dropsAtOnce })
  }
  const status = () => round.state.value.status
  return { game, round, storage, run, type, status, said: () => adviceFor(game, false)?.text }
}

afterEach(() => void vi.restoreAllMocks())

describe('Show me', () => {
  const everyRule = { kind: 'shared', ...linkV2.level }

  it.each([
    ...['lift-the-lid', 'double-doors', 'ferry', 'sliding-doors', 'piston', 'ski-lift'].map(
      (id) => [id, shipped(id), solutionOf(id)],
    ),
    ['a level with every rule', everyRule, everyRule.solution],
  ])('wins %s for a player who types in any case, at any moment', async (_, route, solution) => {
    const { round, run, type, status, said } = await open(route)
    round.ghost.value = solution
    round.play({ type: 'retry' })
    for (const [at, { line }] of solution.entries()) {
      run(() => round.simulation.value.now % 97 === 96)
      expect(said()).toContain(`Type “${line.text}”`)
      type(line.text.toUpperCase(), true)
      expect(said()).toContain('Now press Drop.')
      round.play({ type: 'drop' })
      run(() => round.state.value.drops.length > at)
    }
    run(() => status() !== 'falling')
    expect([status(), round.ghost.value]).toEqual(['won', undefined])
  })

  it('says which way a word must go to reach its ghost', async () => {
    const { round, type, said } = await open(shipped('stopgap'))
    round.ghost.value = solutionOf('stopgap')
    round.play({ type: 'retry' })
    type('WET')
    round.play({ type: 'move', steps: 1 })
    expect(said()).toBe('Move it 1 step left, onto its ghost.')
  })

  it('neither scolds a right first word nor retries on a second Enter', async () => {
    const { round, run, type, status, said } = await open(shipped('stopgap'))
    round.ghost.value = solutionOf('stopgap')
    round.play({ type: 'retry' })
    type('WET')
    round.play({ type: 'drop' })
    run(() => status() === 'resting')
    round.play({ type: 'drop' })
    expect([status(), said()]).toEqual(['resting', expect.stringContaining('Good! Type “see”')])
  })
})

it('keeps quiet between the words of a replay, and then gives its rating', async () => {
  const { run, status, said } = await open(replayOf(shipped('stopgap'), attempt('WET@10 see@18:6')))
  run(() => status() === 'resting')
  expect([status(), said()]).toEqual(['resting', undefined])
  run(() => status() === 'won')
  expect(said()).toBe('That earns 3 of 3 stars. Your turn?')
})

it('gives no lower rating in the replay of a word that was dropped as typed', async () => {
  const played = await open(shipped('hello'))
  played.game.dictionary.words.value = new Set(['HELLO'])
  played.type('HELLO', true)
  played.run(() => played.status() === 'won')
  expect(ratingOf(played.game.saves.progress.state.value, 'hello')).toBe(3)
  const { run, status, said } = await open(
    replayOf(shipped('hello'), played.round.state.value.drops),
  )
  run(() => status() === 'won')
  expect([status(), said()]).toEqual(['won', 'Your turn?'])
})

it('offers no hint in a replay, however often it is begun again', async () => {
  const { round, run, status } = await open(replayOf(shipped('hello'), solutionOf('hello')))
  for (let restart = 0; restart < FAILURES_BEFORE_HINT; restart++) {
    run(() => status() === 'falling')
    round.play({ type: 'retry' })
  }
  expect(hasEarnedHint(round)).toBe(false)
})

it('hangs a test’s word again in the next test, and not in the editor between them', async () => {
  const { game, type } = await open({ kind: 'editor', play: 'test' })
  const hanging = () => game.round.value.state.value.line.text
  const draft = game.round.value.level.id
  type('CAT')
  await game.host.open({ kind: 'editor', draft })
  expect(hanging()).toBe('')
  await game.host.open({ kind: 'editor', draft, play: 'test' })
  expect(hanging()).toBe('CAT')
})

it('tells a newcomer how to play a shared level', async () => {
  expect((await open(shared([star(0, 5)]))).said()).toContain('Type a word')
})

it.each([
  ['boing', 'i@2 W@40', 1],
  ['letterbox', 'i@24', 2],
  ['rooftop', 'o@13 o@25', 2],
])('rates lone letters on %s', async (id, shorthand, rating) => {
  const { game, round, run, status } = await open(shipped(id))
  for (const { line, tick } of attempt(shorthand)) {
    run(() => round.simulation.value.now >= tick)
    round.play({ type: 'hang', line })
    round.play({ type: 'drop' })
  }
  run(() => status() === 'won')
  expect(ratingOf(game.saves.progress.state.value, id)).toBe(rating)
})

describe('a heavy level', () => {
  it('is refused in words when its moving pieces lie on top of each other', async () => {
    const heap = Array.from({ length: 198 }, (_, at) =>
      at % 2 ? bridge([-5, 5, 5, 5], 1) : seesaw([-4, 5, 4, 5]),
    )
    const { round, type, status, said } = await open(shared([star(0, 1), ...heap]))
    type('A')
    round.play({ type: 'drop' })
    round.tick()
    expect([status(), said()]).toEqual(['lost', expect.stringContaining('cannot be played')])
  })

  it('resumes a slice at a time, with progress, and takes no drop meanwhile', async () => {
    const route = shared([bar(-5, 3, 5, 3), spinner(3, 6), star(0, 1)])
    const before = await open(route)
    before.type('A')
    before.round.play({ type: 'drop' })
    before.run(() => before.status() === 'resting')
    let clock = 0
    vi.spyOn(performance, 'now').mockImplementation(() => (clock += 5))
    const after = await open(route, new Map(before.storage))
    expect(after.said()).toMatch(/left off: \d+%/)
    after.type('B', true)
    after.run(() => after.round.resumed.value === undefined)
    before.run(() => before.round.simulation.value.now === after.round.simulation.value.now)
    const posesOf = ({ round }) => round.simulation.value.letters.map(({ pose }) => pose)
    expect(posesOf(after)).toEqual(posesOf(before))
  })
})
