import { expect, test } from 'vitest'
import { GAME_IDS } from '../games/links.ts'
import { gameFragment } from './game-link.ts'
import { arrive, presentPupil, readArrival, withNewPupil } from './progress.ts'

const LIST = '#ready=1.animals'
const GAMES = '&games=wordwalk.categories.bookworm'
const LINK = `${LIST}&do=spell&fire${GAMES}`
const ending = (game, name) => `${LIST}${GAMES}&${new URLSearchParams({ done: game, name })}`
const visit = (all, ...fragments) =>
  fragments.reduce((saved, fragment) => arrive(saved, readArrival(fragment, GAME_IDS)), all)

test('the teacher’s options outlive an ending that drops them, and the name leaves the address', () => {
  const all = visit([], LINK, ending('wordwalk', 'Ana & José!'))
  expect(all).toHaveLength(1)
  expect(LIST + all[0].options).toBe(LINK)
  expect(presentPupil(visit(all, LINK)[0])).toEqual({ name: 'Ana & José!', done: ['wordwalk'] })
})

test('each game is given its own options, then the name, and a test play’s mark last', () => {
  expect(gameFragment(LINK, 'wordwalk', '')).toBe(`${LIST}&do=spell${GAMES}`)
  expect(gameFragment(`${LINK}&trial`, 'bookworm', 'A&B')).toBe(
    `${LIST}&fire${GAMES}&name=A%26B&trial`,
  )
})

test('pupils who share a device keep their own progress', () => {
  const [ana] = visit([], LINK, ending('wordwalk', ''), ending('categories', 'Ana'))
  expect(presentPupil(withNewPupil(ana))).toEqual({ name: '', done: [] })
  const ben = visit([withNewPupil(ana)], ending('bookworm', 'Ben'))
  expect(presentPupil(ben[0])).toEqual({ name: 'Ben', done: ['bookworm'] })
  expect(presentPupil(visit(ben, ending('wordwalk', 'ana'))[0]).done).toEqual([
    'wordwalk',
    'categories',
  ])
})

test('a teacher’s test play is not a pupil’s progress', () => {
  const tried = visit([], `${LINK}&trial`, ending('wordwalk', ''))
  expect(tried[0].options).toMatch(/&trial$/)
  expect(presentPupil(visit(tried, LINK)[0]).done).toEqual([])
})

test('with no record, the games before a finished one count as played', () => {
  expect(presentPupil(visit([], ending('categories', 'Ana'))[0]).done).toEqual([
    'wordwalk',
    'categories',
  ])
})

test('unknown and repeated games are passed over', () => {
  const { games, finished } = readArrival(
    `${LIST}&games=bookworm.chess.bookworm&done=chess`,
    GAME_IDS,
  )
  expect([games, finished]).toEqual([['bookworm'], undefined])
})
