import { createSession } from '@lexicade/engine-core/session'
import { memoryStore } from '@lexicade/engine-core/store'
import { expect, test } from 'vitest'
import { columnOf, rowOf } from '../rules/board.ts'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { judge } from '../rules/verdict.ts'
import { createGestures } from './gestures.ts'
import { createSpeller } from './speller.ts'

const middleOf = (cell) => ({ x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 })

function setUp() {
  const session = createSession(createRules(dictionary), memoryStore(sampleRound()))
  const speller = createSpeller(session, (state, selection) => judge(dictionary, state, selection))
  const gestures = createGestures(speller)
  const heard = []
  session.onEvent((event) => 'word' in event && heard.push(`${event.type} ${event.word}`))
  function drag(first, ...rest) {
    gestures.down(middleOf(first))
    for (const cell of rest) gestures.move(middleOf(cell))
  }
  return { gestures, heard, drag, path: () => speller.selection.value.path }
}

test('a drag plays its word on release, however few points it reports', () => {
  const { gestures, heard, drag, path } = setUp()
  drag(0, 4)
  expect(heard).toEqual([])
  gestures.up()
  expect(heard).toEqual(['ate STONE'])
  expect(path()).toEqual([])
})

test('a sloppy diagonal does not catch the tile beside it', () => {
  const { gestures, drag, path } = setUp()
  drag(0)
  gestures.move({ x: 1.15, y: 0.85 })
  gestures.move(middleOf(8))
  expect(path()).toEqual([0, 8])
})

test('dragging back lets go of tiles, and crossing the path adds none', () => {
  const { drag, path } = setUp()
  drag(0, 1, 2, 3, 2, 9, 1)
  expect(path()).toEqual([0, 1, 2, 9])
})

test('a drag of too few letters is dropped quietly, and a wrong word is refused', () => {
  const { gestures, heard, drag, path } = setUp()
  drag(0, 1)
  gestures.up()
  expect([heard, path()]).toEqual([[], []])
  drag(0, 2)
  gestures.up()
  expect([heard, path()]).toEqual([['refused STO'], []])
})

test('taps build a word, and tapping its last tile again plays it', () => {
  const { gestures, heard } = setUp()
  for (const cell of [1, 2, 3]) gestures.tap(cell)
  expect(heard).toEqual([])
  gestures.tap(3)
  expect(heard).toEqual(['ate TON'])
})

test('a tap undoes the last tile of no word, goes back to an earlier one, or starts afresh', () => {
  const { gestures, path } = setUp()
  const after = (...cells) => (cells.forEach(gestures.tap), path())
  expect(after(0, 1, 2, 2)).toEqual([0, 1])
  expect(after(2, 0)).toEqual([0])
  expect(after(40)).toEqual([40])
})

test('a drag finishes a word that taps began, and leaves a stray tap behind', () => {
  const heardAfter = (tapped, ...dragged) => {
    const { gestures, heard, drag } = setUp()
    gestures.tap(tapped)
    drag(...dragged)
    gestures.up()
    return heard
  }
  expect([heardAfter(0, 1, 4), heardAfter(8, 0, 4)]).toEqual([['ate STONE'], ['ate STONE']])
})
