import * as v from 'valibot'
import { expect, test } from 'vitest'
import { takeArrivals } from './arrivals.ts'
import { InputError } from './input-error.ts'
import { deliver, exportGames, gamesIn } from './origin-progress.ts'
import { openSave } from './save.ts'
import { parseProgress } from './transfer.ts'

const format = {
  name: 'progress',
  version: 1,
  schema: v.array(v.number()),
  initial: () => [],
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])].sort(),
}

function device(saves = {}) {
  const items = new Map(
    Object.entries(saves).map(([key, data]) => [
      `lexicade:${key}`,
      typeof data === 'string'
        ? data
        : JSON.stringify({ version: key.endsWith('summary') ? 2 : 1, data }),
    ]),
  )
  return {
    items,
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  }
}

function move(from, to) {
  const file = JSON.stringify({ app: 'portal', saves: {}, others: exportGames(from) })
  for (const [app, saves] of Object.entries(gamesIn(parseProgress(file)))) deliver(to, app, saves)
}

function openGame(storage, app) {
  const save = openSave(format, { app, storage })
  return { isWhole: takeArrivals(storage, app, save), levels: save.state.peek() }
}

const waiting = ({ items }) => [...items.keys()].filter((key) => key.endsWith(':arrivals'))

test('each game merges its part when it opens, even by way of a device that never opened it', () => {
  const phone = device({ 'chess:progress': [1], 'go:progress': [7] })
  const tablet = device({ 'chess:progress': [2] })
  const laptop = device({ 'chess:progress': [3] })
  move(phone, tablet)
  move(tablet, laptop)
  move(tablet, laptop)
  expect(openGame(laptop, 'chess')).toEqual({ isWhole: true, levels: [1, 2, 3] })
  expect(openGame(laptop, 'go').levels).toEqual([7])
  expect(waiting(laptop)).toEqual([])
})

test('a teacher’s work and a device’s own saves stay, and a cut save moves as its backup', () => {
  const storage = device({
    'chess:progress': '{"vers',
    'chess:progress:backup': [4],
    'chess:view': {},
    'chess:summary': { deviceSaves: ['view'] },
    'go:settings': {},
    'go:teacher-codes': ['Ana'],
    'teacher:share-ticks': [],
  })
  expect(exportGames(storage)).toEqual({
    chess: { progress: [{ version: 1, data: [4] }], summary: [expect.anything()] },
  })
})

test('the portal is told of the later streak before the game opens', () => {
  const daily = { date: '2027-01-10', streak: 6 }
  const theirs = { daily, results: { '2027-01-10': 'Won' }, resume: 'Level 9', resumeAt: '#9' }
  const mine = { daily: { date: '2027-01-02', streak: 1 }, resume: 'Level 2', resumeAt: '#2' }
  const laptop = device({ 'chess:summary': mine })
  move(device({ 'chess:progress': [1], 'chess:summary': theirs }), laptop)
  expect(JSON.parse(laptop.getItem('lexicade:chess:summary')).data).toEqual({
    ...mine,
    daily,
    results: theirs.results,
  })
})

test('what is too new, or cannot be stored, goes on waiting; what is damaged is reported', () => {
  const arrive = (envelope) => {
    const storage = device({ 'chess:progress': [3] })
    deliver(storage, 'chess', { progress: [envelope] })
    return storage
  }
  const newer = arrive({ version: 2, data: {} })
  expect([openGame(newer, 'chess').levels, waiting(newer).length]).toEqual([[3], 1])

  const full = arrive({ version: 1, data: [1] })
  full.setItem = () => {
    throw new Error('Full')
  }
  expect([openGame(full, 'chess').levels, waiting(full).length]).toEqual([[1, 3], 1])

  const damaged = arrive({ version: 1, data: 'x' })
  expect(openGame(damaged, 'chess')).toEqual({ isWhole: false, levels: [3] })
})

test('a one-game file is read as one game, and a part with no version is refused', () => {
  const progress = { version: 1, data: [4] }
  expect(gamesIn({ app: 'chess', saves: { progress } })).toEqual({
    chess: { progress: [progress] },
  })
  expect(() => gamesIn({ app: 'chess', saves: { progress: 4 } })).toThrow(InputError)
})
