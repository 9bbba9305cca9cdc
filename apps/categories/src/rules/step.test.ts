import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { progressFormat } from '../save.ts'
import { openHints } from './hints.ts'
import { markOf } from './marks.ts'
import { NO_PROGRESS } from './progress.ts'
import {
  countMistakes,
  foundGroups,
  groupOf,
  isOver,
  largestMatch,
  mistakesLeft,
  openTiles,
  revealedGroups,
  TILES,
  tilesOf,
} from './round-state.ts'
import { shareGrid } from './share-grid.ts'
import { NEWSPAPER_RULES, startRound, step } from './step.ts'

const DEFAULTS = { needsSubmit: false, limitsMistakes: false }
const taps = (...tiles) => tiles.flat().map((tile) => ({ type: 'toggle', tile }))
const WRONG = [
  [0, 1, 4, 5],
  [0, 1, 4, 6],
  [0, 1, 4, 7],
  [0, 1, 8, 9],
  [0, 1, 8, 10],
]

function play(actions, options = {}, start = startRound('test')) {
  return actions.reduce(({ state }, action) => step(state, action, { ...DEFAULTS, ...options }), {
    state: start,
    events: [],
  })
}
const typesOf = ({ events }) => events.map(({ type }) => type)
const rowsOf = (cells) => [0, 4, 8, 12].map((first) => cells.slice(first, first + 4))

describe('a guess', () => {
  it('checks itself on the fourth tile, and a right one takes the top row', () => {
    const outcome = play(taps(tilesOf(2)))
    expect(typesOf(outcome)).toEqual(['selected', 'checked', 'found'])
    expect(outcome.state.cells.slice(0, 4).map(groupOf)).toEqual([2, 2, 2, 2])
    expect(outcome.state.selected).toEqual([])
  })

  it('moves only the tiles that are in its way', () => {
    const before = startRound('test').cells
    const after = play(taps(tilesOf(2))).state.cells
    const bystanders = before.slice(4).filter((tile) => groupOf(tile) !== 2)
    expect(bystanders.map((tile) => after.indexOf(tile))).toEqual(
      bystanders.map((tile) => before.indexOf(tile)),
    )
  })

  it('says when it is one away, and deselects', () => {
    expect(play(taps(0, 1, 2, 4)).events.at(-1)).toMatchObject({ type: 'wrong', isOneAway: true })
    expect(play(taps(0, 1, 4, 5))).toMatchObject({
      state: { selected: [] },
      events: [{}, {}, { isOneAway: false }],
    })
  })

  it('costs nothing when tried again in another order', () => {
    const outcome = play(taps(0, 1, 2, 4, 4, 2, 1, 0), { limitsMistakes: true })
    expect(outcome.events.at(-1)).toMatchObject({ type: 'repeated', isOneAway: true })
    expect(countMistakes(outcome.state)).toBe(1)
  })

  it('waits for Submit when asked to, and refuses a fifth tile', () => {
    const waiting = play(taps(tilesOf(0), 9), { needsSubmit: true })
    expect(waiting).toMatchObject({
      state: { selected: tilesOf(0) },
      events: [{ type: 'refused' }],
    })
    expect(foundGroups(play([{ type: 'submit' }], {}, waiting.state).state)).toEqual([0])
    expect(play([...taps(0, 1, 2), { type: 'submit' }]).events).toEqual([])
  })

  it('ignores the tiles of a found group', () => {
    expect(play(taps(tilesOf(0), 0))).toMatchObject({ state: { selected: [] }, events: [] })
  })
})

describe('the end', () => {
  it('is a win once all four groups are found, however many mistakes came first', () => {
    const outcome = play(taps(...WRONG, TILES))
    expect(typesOf(outcome).at(-1)).toBe('won')
    expect(countMistakes(outcome.state)).toBe(5)
  })

  it('is a loss on the fourth mistake with the limit on, which reveals the rest', () => {
    const outcome = play(taps(tilesOf(3), ...WRONG.slice(0, 4)), { limitsMistakes: true })
    expect(typesOf(outcome).slice(-2)).toEqual(['wrong', 'lost'])
    expect(foundGroups(outcome.state)).toEqual([3])
    expect(rowsOf(outcome.state.cells).map((row) => groupOf(row[0]))).toEqual([3, 0, 1, 2])
  })

  it('leaves one try to a player who sets the limit late', () => {
    const { state } = play(taps(...WRONG))
    expect(mistakesLeft(state)).toBe(1)
    expect(play(taps(0, 4, 8, 12), { limitsMistakes: true }, state).state.isLost).toBe(true)
  })

  it('allows nothing more', () => {
    const { state } = play(taps(TILES))
    expect(play([{ type: 'hint' }, { type: 'shuffle' }], {}, state).state).toBe(state)
  })
})

describe('hints', () => {
  const hints = (count) => Array.from({ length: count }, () => ({ type: 'hint' }))

  it('give a clue, a pair and the title, then turn to the next group', () => {
    expect([1, 2, 3, 4].map((count) => openHints(play(hints(count)).state).at(-1))).toEqual([
      { group: 0, pair: [], showsTitle: false },
      { group: 0, pair: [0, 1], showsTitle: false },
      { group: 0, pair: [0, 1], showsTitle: true },
      { group: 1, pair: [], showsTitle: false },
    ])
  })

  it('pass over found groups, and run out', () => {
    expect(play([...taps(tilesOf(0)), ...hints(1)]).events).toEqual([{ type: 'hinted', group: 1 }])
    expect(play(hints(13)).events).toEqual([])
  })
})

describe('the shared grid', () => {
  it('has a row of squares for each guess', () => {
    expect(shareGrid(play(taps(0, 1, 2, 4, TILES)).state)).toBe(
      '🟪🟪🟪🟩\n🟪🟪🟪🟪\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟥🟥🟥🟥',
    )
  })

  it('counts the middle of a very long state', () => {
    const guesses = [0, 1].flatMap((tile) => TILES.slice(6).map((other) => [tile, 4, 5, other]))
    expect(
      shareGrid(play(taps(...guesses)).state)
        .split('\n')
        .slice(6, 9),
    ).toEqual(['🟪🟩🟩🟥', '+6 more', '🟪🟩🟩🟦'])
  })
})

it('never deals a whole group as a row', () => {
  const deals = Array.from({ length: 3000 }, (_, seed) => startRound(String(seed)).cells)
  expect(deals.flatMap(rowsOf).filter((row) => largestMatch(row) === 4)).toEqual([])
})

it('keeps any state sound and fit to save', () => {
  const move = fc.oneof(
    fc.nat(15).map((tile) => taps(tile)),
    fc.nat(3).map((group) => [{ type: 'clear' }, ...taps(tilesOf(group))]),
    fc.constantFrom('submit', 'clear', 'shuffle', 'hint').map((type) => [{ type }]),
  )
  const options = fc.record({ needsSubmit: fc.boolean(), limitsMistakes: fc.boolean() })
  fc.assert(
    fc.property(fc.array(fc.tuple(move, options), { maxLength: 60, size: 'max' }), (moves) => {
      const state = moves.reduce(
        (state, [actions, chosen]) => play(actions, chosen, state).state,
        startRound('any'),
      )
      expect(v.is(progressFormat.schema, { ...NO_PROGRESS, games: { any: state } })).toBe(true)
      revealedGroups(state).forEach((group, row) =>
        expect(rowsOf(state.cells)[row].map(groupOf)).toEqual([group, group, group, group]),
      )
      expect(isOver(state)).toBe(openTiles(state).length === 0)
    }),
  )
})

describe('newspaper rules', () => {
  const submit = { type: 'submit' }

  it('keep a wrong guess selected, and charge for it once', () => {
    const { state } = play([...taps(WRONG[0]), submit, submit], NEWSPAPER_RULES)
    expect([state.selected, countMistakes(state)]).toEqual([WRONG[0], 1])
  })

  it('leave nothing selected after a right guess, or the fourth mistake', () => {
    expect(play([...taps(tilesOf(0)), submit], NEWSPAPER_RULES).state.selected).toEqual([])
    const tries = WRONG.slice(0, 4).flatMap((guess) => [{ type: 'clear' }, ...taps(guess), submit])
    expect(play(tries, NEWSPAPER_RULES).state).toMatchObject({ isLost: true, selected: [] })
  })
})

describe('a mark', () => {
  const mark = (tile, colour) => ({ type: 'mark', tile, mark: colour })

  it('stays on its word through a shuffle and a save, and selects nothing', () => {
    const { state } = play([mark(5, 2), { type: 'shuffle' }])
    const saved = JSON.parse(JSON.stringify({ ...NO_PROGRESS, games: { state } }))
    const reopened = v.parse(progressFormat.schema, saved).games.state
    expect(TILES.filter((tile) => markOf(reopened, tile))).toEqual([5])
    expect(reopened.selected).toEqual([])
  })

  it('is replaced by another, and taken off by the same', () => {
    expect(markOf(play([mark(5, 2), mark(5, 3)]).state, 5)).toBe(3)
    expect(markOf(play([mark(5, 2), mark(5, 2)]).state, 5)).toBeUndefined()
  })
})
