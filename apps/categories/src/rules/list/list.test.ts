import { resultOf } from '@lexicade/classroom/tally'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { groupOf } from '../round-state.ts'
import { clueOn, columnsOf, itemsByGroup, tilesIn } from './board.ts'
import { startList } from './deal.ts'
import { createPlanner } from './plan.ts'
import { soundKey } from './sound-key.ts'
import { isFinished, isListState } from './state.ts'
import { stepList } from './step.ts'
import { hintLines } from './wording.ts'

const listOf = (entries) => ({ title: 'List', lang: 'en', meaningLang: 'es', entries })
const plan = (entries, queue = [...entries.keys()]) =>
  createPlanner(listOf(entries)).plan(queue, new Set(), createRandom(seedRandom('test')))
const shapes = (...given) =>
  plan(...given).map(
    (board) => `${itemsByGroup(board).length} ${board.kind} of ${columnsOf(board)}`,
  )
const words = (count, group?) =>
  Array.from({ length: count }, (_, at) => ({
    term: `${group} word ${at}`,
    meaning: `${group} sense ${at}`,
    group,
  }))
const grouped = (...sizes) => sizes.flatMap((size, group) => words(size, `Group ${group}`))

/** Few spellings, so that terms, meanings and pictures often repeat. */
const some = (prefix, count) => fc.nat(count).map((number) => `${prefix}${number}`)
const anyEntries = fc
  .array(
    fc.record(
      {
        term: fc.oneof(some('word', 30), some('WORD', 5)),
        meaning: fc.oneof(some('sense', 20), some('a long sense '.repeat(14), 3)),
        group: some('group', 5),
        picture: some('picture', 8),
      },
      { requiredKeys: ['term'] },
    ),
    { minLength: 2, maxLength: 70, size: 'max' },
  )
  .filter((entries) => new Set(entries.map(({ term }) => term)).size > 1)

function begin(entries, items = [...entries.keys()]) {
  const planner = createPlanner(listOf(entries))
  const play = {
    state: startList(planner, items, 'test'),
    act: (type, tile?) => (play.state = stepList(planner, play.state, { type, tile }).state),
    tap: (...tiles) => tiles.forEach((tile) => play.act('toggle', tile)),
    clearBoard() {
      play.act('clear')
      for (const group of new Set(play.state.open.map(groupOf))) {
        play.tap(...tilesIn(play.state.board, group).reverse())
      }
      play.act('submit')
    },
  }
  return play
}

describe('a list’s boards', () => {
  it.each([
    [grouped(4, 4, 4, 4), ['4 groups of 4']],
    [grouped(3, 3, 3), ['3 groups of 3']],
    [grouped(5, 5, 5, 5), ['4 groups of 4', '4 pairs of 2']],
    [grouped(4, 4, 4, 4, 4, 4), ['4 groups of 4', '4 groups of 4']],
    [grouped(9, 5, 3), ['3 groups of 3', '2 groups of 4', '4 pairs of 2']],
    [
      [...grouped(4, 4), ...words(5)],
      ['2 groups of 4', '5 pairs of 2'],
    ],
    [grouped(7), ['4 pairs of 2', '4 pairs of 2']],
    [words(16), ['6 pairs of 2', '5 pairs of 2', '5 pairs of 2']],
  ])('suit its groups: case %#', (entries, expected) => {
    expect(shapes(entries)).toEqual(expected)
  })

  it('are filled up for a single word', () => {
    expect(shapes(grouped(4, 4, 4, 4), [5])).toEqual(['4 pairs of 2'])
  })

  it('have fewer tiles for long meanings', () => {
    const long = words(4).map((entry) => ({ ...entry, meaning: entry.meaning.padEnd(200, '.x') }))
    expect(shapes(long)).toEqual(['2 pairs of 2', '2 pairs of 2'])
  })

  it('play every word, and none has two solutions', () => {
    const same = (first, second) => first && first.toLowerCase() === second?.toLowerCase()
    const isListedIn = (entries, term, group) =>
      entries.some((entry) => entry.group === group && same(entry.term, term))
    const hasClueOf = (entries, term, asked) =>
      entries.some(
        (entry) =>
          same(entry.term, term) &&
          ['term', 'meaning', 'picture'].some((side) => same(entry[side], asked[side])),
      )
    fc.assert(
      fc.property(anyEntries, (entries) => {
        const boards = plan(entries)
        expect(new Set(boards.flatMap(itemsByGroup).flat()).size).toBe(entries.length)
        for (const board of boards) {
          const rows = itemsByGroup(board).map((items) => items.map((item) => entries[item]))
          const fits = (entry, [first]) =>
            board.kind === 'groups'
              ? isListedIn(entries, entry.term, first.group)
              : hasClueOf(entries, entry.term, first)
          const homes = rows.flat().map((entry) => rows.filter((row) => fits(entry, row)).length)
          expect(new Set(homes)).toEqual(new Set([1]))
          expect(new Set(rows.map(({ length }) => length)).size).toBe(1)
        }
      }),
    )
  })

  it('show words that sound alike, and speak the rest', () => {
    const [{ pairs }] = plan(['their', 'there', 'school'].map((term) => ({ term })))
    expect(pairs.map(({ clue }) => clue)).toEqual(['glimpse', 'glimpse', 'sound'])
    const homophones = `to two|knight night|write right|would wood|passed past|one won|eight ate|sign sine
      |it’s its|flour flower|cereal serial|whole hole|weather whether|which witch|are our`
    const apart = homophones
      .split('|')
      .map((pair) => pair.trim().split(' '))
      .filter(([first, second]) => soundKey(first, 'en') !== soundKey(second, 'en'))
    expect(apart).toEqual([])
  })

  it('are refused for a list of one word', () => {
    expect(() => plan(words(1))).toThrow(/two different words/)
  })
})

describe('playing a list', () => {
  it('marks the word that did not belong, and brings it back', () => {
    const play = begin(grouped(4, 4, 4, 4))
    const stray = play.state.board.groups[1][0]
    play.tap(0, 1, 4, 2)
    play.clearBoard()
    expect(play.state).toMatchObject({ boardNumber: 2, tally: { queue: [stray] } })
    play.clearBoard()
    const missed = resultOf(play.state.tally).filter(({ isRight }) => !isRight)
    expect(missed).toEqual([{ item: stray, isRight: false, hints: 0, given: 'Group 0' }])
  })

  it('marks nothing against a word that only fills the board', () => {
    const play = begin(words(9), [2])
    play.tap(4, 9)
    play.clearBoard()
    expect(resultOf(play.state.tally)).toEqual([{ item: 2, isRight: true, hints: 0 }])
  })

  it('counts hints, and brings back a word whose answer was given', () => {
    const entries = [{ term: 'the pH', meaning: 'acidez', example: 'Test the pH.' }, ...words(3)]
    const play = begin(entries)
    play.act('hint')
    expect(hintLines(listOf(entries), play.state, 0)).toEqual([
      'The marked word starts with “p”',
      'Test the ____.',
    ])
    play.act('hint')
    play.act('hint')
    play.clearBoard()
    expect(play.state.tally.results.map(({ hints }) => hints)).toEqual([2, 1, 0, 0])
    expect(play.state.tally.queue).toEqual([0])
  })

  it('never takes a covered tile for a guess', () => {
    const play = begin([{ term: 'because' }, { term: 'friend' }])
    play.tap(0, 5, 5)
    expect(play.state).toMatchObject({ selected: [5], tally: { results: [] } })
  })

  it('can be saved and finished after any moves', () => {
    const move = fc.tuple(
      fc.constantFrom('toggle', 'toggle', 'toggle', 'hint', 'shuffle'),
      fc.nat(),
    )
    fc.assert(
      fc.property(anyEntries, fc.array(move, { maxLength: 40, size: 'max' }), (entries, moves) => {
        const play = begin(entries)
        const usable = new Set(entries.keys())
        for (const [type, at] of moves) {
          play.act(type, play.state.open[at % play.state.open.length])
          const { board, open } = play.state
          const isOnItsSide = (tile, cell) => !clueOn(board, tile) === (cell % 2 === 0)
          expect(board.kind === 'groups' || open.every(isOnItsSide)).toBe(true)
          expect(isListState(JSON.parse(JSON.stringify(play.state)), usable)).toBe(true)
        }
        for (let board = 0; board < 2 * entries.length; board++) play.clearBoard()
        expect(isFinished(play.state)).toBe(true)
        expect(resultOf(play.state.tally)).toHaveLength(entries.length)
      }),
      { numRuns: 40 },
    )
  })

  it('drops a save whose board is damaged', () => {
    const { state } = begin(words(4))
    const usable = new Set([0, 1, 2, 3])
    expect(isListState({ ...state, open: state.open.slice(1) }, usable)).toBe(false)
    expect(isListState(state, new Set([0, 1]))).toBe(false)
    expect(isListState({ tally: state.tally }, usable)).toBe(false)
  })
})
