import { createHash } from 'node:crypto'
import { addDays } from '@lexicade/engine-core/calendar'
import { describe, expect, test } from 'vitest'
import { lettersOf, rowOf } from '../board.ts'
import { casual } from '../bots.ts'
import { firesOn } from '../fire.ts'
import { createRules } from '../rules.ts'
import { dictionary, sampleRound } from '../sample-round.ts'
import { findWords } from '../search.ts'
import { editionOn, FIRST_TWIST_DAILY, startDaily } from '../start.ts'
import { judge } from '../verdict.ts'
import { medalFor, medalWon } from './medals.ts'
import { playOut, setTargets } from './targets.ts'
import { twistOf } from './twists.ts'

const TON = [1, 2, 3]
const TONE = [1, 2, 3, 4]
const STONE = [0, 1, 2, 3, 4]

const step = createRules(dictionary)
const datesOf = (count) =>
  Array.from({ length: count }, (_, day) => addDays(FIRST_TWIST_DAILY, day))
const checksum = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)
const kindsOf = ({ board }) => board.map(({ kind }) => kind).filter((kind) => kind !== 'plain')

function twisted(twist, kinds = {}) {
  const round = sampleRound(kinds, 'daily')
  return { ...round, start: { ...round.start, twist } }
}
const play = (round, path) => step(round, { type: 'play', path }).state

test('twists begin on their date, and each weekday has its own', () => {
  expect(editionOn('2027-01-01')).toEqual({})
  const week = ['04', '05', '06', '07', '08', '09', '10'].map((day) => editionOn(`2027-01-${day}`))
  expect(week.map((start) => twistOf(start).name)).toEqual([
    'Gold Rush',
    'Firefighter',
    'Word Hunt',
    'Short Fuse',
    'Wildfire',
    'Buried Treasure',
    'Fresh Pages',
  ])
})

test('a daily opens with a fire that several common words put out', () => {
  for (const date of datesOf(60)) {
    const { board } = startDaily(dictionary, date)
    const [fire, ...others] = firesOn(board)
    const finds = findWords(dictionary, lettersOf(board), 'common')
    const words = new Set(finds.filter(({ path }) => path.includes(fire)).map(({ word }) => word))
    expect([rowOf(fire), others, words.size >= 5]).toEqual([1, [], true])
  }
})

describe('the twist', () => {
  test('Gold Rush gives gold for four letters, and none for three', () => {
    expect([TON, TONE].map((path) => kindsOf(play(twisted('gold'), path)))).toEqual([[], ['gold']])
  })

  test('Firefighter triples a word with fire, as the bubble foretells', () => {
    const round = twisted('douse', { 2: 'fire' })
    expect(judge(dictionary, round, { path: STONE })).toMatchObject({ points: 600, multiplier: 3 })
    expect([play(round, STONE).score, play(twisted('douse'), STONE).score]).toEqual([600, 200])
  })

  test('Word Hunt triples the bonus, and brings the next at once', () => {
    const won = play({ ...twisted('hunt'), bonusWord: 'STONE' }, STONE)
    expect(won).toMatchObject({ score: 1700, bonusWord: expect.any(String) })
  })

  test('Short Fuse starts a fire for three letters, and Wildfire for any word', () => {
    const fires = (twist) =>
      [TON, TONE].map((path) => firesOn(play(twisted(twist), path).board).length)
    expect([fires('fuse'), fires('wildfire')]).toEqual([
      [1, 0],
      [1, 1],
    ])
  })

  test('Buried Treasure lays three gems on the bottom row', () => {
    const { board } = startDaily(dictionary, '2027-01-02')
    expect(kindsOf({ board: board.slice(-7) })).toEqual(['emerald', 'sapphire', 'diamond'])
  })

  test('Fresh Pages changes the letters, and leaves treasure where it is', () => {
    const round = twisted('fresh', { 48: 'gold' })
    const { board } = play(round, TON)
    expect(lettersOf(board).slice(-14)).not.toBe(lettersOf(round.board).slice(-14))
    expect(board[48].kind).toBe('gold')
  })
})

test('a medal is earned at its target, and celebrated once', () => {
  const targets = [100, 200, 300]
  expect([99, 100, 299, 300].map((score) => medalFor(score, targets))).toEqual([
    undefined,
    'Bronze',
    'Silver',
    'Gold',
  ])
  expect([
    medalWon(150, 60, targets),
    medalWon(150, 50, targets),
    medalWon(300, 290, targets),
  ]).toEqual(['Bronze', undefined, 'Gold'])
})

// A daily whose date has come must never change. If one of these fails, undo the change.
describe('what is frozen', () => {
  test('the boards of a season, and a game with each twist', () => {
    const rounds = datesOf(91).map((date) => startDaily(dictionary, date))
    const games = rounds.slice(0, 7).map((round) => playOut(dictionary, round, casual, 'frozen'))
    const facts = ({ board, random, score, moves, bonusWord }) => [
      board,
      random,
      score,
      moves,
      bonusWord,
    ]
    expect(checksum([...rounds, ...games].map(facts))).toBe('7bacf0262704e3c7')
  })

  test('a date’s targets', { timeout: 60_000 }, () => {
    expect(setTargets(dictionary, startDaily(dictionary, '2027-01-02'))).toEqual([
      2400, 17000, 120000,
    ])
  })
})
