import { openSave } from '@lexicade/engine-core/save'
import { createSession } from '@lexicade/engine-core/session'
import { expect, test } from 'vitest'
import { dictionary } from './fixtures/sample-game.ts'
import { createRules } from './rules/rules.ts'
import { progressFormat } from './save.ts'
import { createShelf } from './shelf.ts'

let seeds = 0

function openTab(device = new Map()) {
  const storage = { getItem: (key) => device.get(key) ?? null, setItem: device.set.bind(device) }
  const save = openSave(progressFormat, { app: 'test', storage })
  const shelf = createShelf(save, dictionary, () => String(seeds++))
  const session = createSession(createRules(dictionary), shelf.current)
  function move() {
    session.dispatch({ type: 'hint' })
    session.dispatch({ type: 'play', path: session.state.value.hint })
    return session.state.value
  }
  return { device, save, shelf, session, move, game: () => session.state.value }
}

test('a first board is saved at once, so a reload cannot deal another', () => {
  const { device, game } = openTab()
  expect(openTab(device).game()).toEqual(game())
})

test('switching modes loses no game', () => {
  const { shelf, move, game } = openTab()
  const challenge = { start: game().start, score: 500 }
  const openers = [
    () => shelf.resume('classic'),
    () => shelf.resume('relaxed'),
    () => shelf.openDaily('2026-12-24'),
    () => shelf.openDaily('2026-12-25'),
    () => shelf.openChallenge(challenge),
  ]
  const left = openers.map((open) => (open(), move()))
  expect(left.map(({ moves }) => moves)).toEqual([1, 1, 1, 1, 1])
  expect(openers.map((open) => (open(), game()))).toEqual(left)
})

test('a daily finished after the next has begun counts for its own date', () => {
  const { shelf, session, move } = openTab()
  shelf.openDaily('2026-12-24')
  const yesterday = move()
  shelf.openDaily('2026-12-25')
  shelf.open(yesterday)
  session.dispatch({ type: 'finish' })
  expect(shelf.progress.value.dailies).toEqual({ '2026-12-24': yesterday.score })
})

test('a challenge plays out as the first game did', () => {
  const [mine, friend] = [openTab(), openTab()]
  friend.shelf.openChallenge({ start: mine.game().start, score: 0 })
  expect([friend.move().board, friend.move().board]).toEqual([mine.move().board, mine.move().board])
})

test('two tabs on different games keep their own, and lose nothing', () => {
  const one = openTab()
  const other = openTab(one.device)
  other.shelf.resume('relaxed')
  one.shelf.resume('classic')
  const [classic, relaxed] = [one.move(), other.move()]
  one.save.refresh()
  expect([one.game(), other.game()]).toEqual([classic, relaxed])
  expect(openTab(one.device).shelf.progress.value.games).toEqual([relaxed, classic])
})

test('a new device carries on with the game that it imports', () => {
  const [old, fresh] = [openTab(), openTab()]
  const game = old.move()
  fresh.save.mergeIn(old.save.state.value)
  expect(fresh.game()).toEqual(game)
})
