import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { readPublicJson, publicFile } from '../../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, FIRST_BANK_PATH } from '../content/schedule.ts'
import { createPuzzleLibrary } from './puzzle-library.ts'

function setUp() {
  const fetchJson = vi.fn(async (path) => readPublicJson(path))
  return { fetchJson, library: createPuzzleLibrary(fetchJson) }
}

const sha256 = (data) => createHash('sha256').update(data).digest('hex')

describe('the puzzle library', () => {
  it('downloads only the files that it needs, once each', async () => {
    const { fetchJson, library } = setUp()
    await Promise.all([library.level(1), library.level(10), library.daily('2027-03-14')])
    expect(fetchJson.mock.calls.flat()).toEqual([
      'puzzles/levels-01.json',
      'puzzles/daily-2027-03.json',
    ])
    await Promise.all([library.endless(1, 2), library.daily('2028-01-03')])
    expect(fetchJson.mock.calls.flat().slice(2)).toEqual([BANK_PATH])
    await library.endless(1)
    expect(fetchJson.mock.calls.flat().slice(3)).toEqual([FIRST_BANK_PATH])
  })

  it('passes on a daily’s theme and its false group', async () => {
    const { library } = setUp()
    const dates = ['25', '26', '27', '28', '29', '30', '31'].map((day) => `2027-10-${day}`)
    const week = await Promise.all(dates.map(library.daily))
    expect(week.at(-1).theme).toBe('Halloween')
    expect(week.find(({ falseGroup }) => falseGroup).falseGroup.words).toHaveLength(4)
  })

  it('gives the first daily for earlier dates', async () => {
    const { library } = setUp()
    expect(await library.daily('2001-01-01')).toEqual(await library.daily('2026-12-01'))
  })

  it('generates the same puzzle whatever was played before', async () => {
    const { library } = setUp()
    await library.daily('2031-05-07')
    await library.endless(3)
    expect(await library.daily('2031-05-06')).toEqual(await setUp().library.daily('2031-05-06'))
  })

  it('tries again after a failed download', async () => {
    const { fetchJson, library } = setUp()
    fetchJson.mockRejectedValueOnce(new Error('Offline'))
    await expect(library.level(1)).rejects.toThrow('Offline')
    expect((await library.level(1)).groups[0].title).toBe('Fruit')
  })

  it('names a damaged file', async () => {
    const library = createPuzzleLibrary(async () => '<!doctype html>')
    await expect(library.level(1)).rejects.toThrow('puzzles/levels-01.json is damaged')
    await expect(library.endless(1)).rejects.toThrow('The puzzle bank is damaged')
  })
})

// The shipped puzzles are pinned in `scripts/puzzles/shipped-puzzles.test.ts`.
describe('what must never change', () => {
  const checksumOf = (puzzles) => sha256(JSON.stringify(puzzles)).slice(0, 16)
  // The last puzzle of a block depends on every deal before it.
  const endless = (series) =>
    Promise.all([1, 30, 60, 90, 250, 999_999].map((number) => library.endless(number, series)))
  const { library } = setUp()

  it('the first bank, and the endless series that is generated from it', async () => {
    expect(sha256(readFileSync(publicFile(FIRST_BANK_PATH)))).toBe(
      '04d985753e70b122934960d7c29f7173d58b9412712daa39cc31e97252cb6c9a',
    )
    expect(checksumOf(await endless())).toBe('e6fcdf96f9b9aab1')
  })

  it('the second bank, and its endless series and later dailies', async () => {
    const dates = ['2028-01-03', '2028-02-01', '2028-03-02', '2028-05-01', '2100-01-01']
    expect({
      bank: sha256(readFileSync(publicFile(BANK_PATH))).slice(0, 16),
      endless: checksumOf(await endless(2)),
      dailies: checksumOf(await Promise.all(dates.map(library.daily))),
    }).toMatchInlineSnapshot(`
      {
        "bank": "ade6eabc0fa14657",
        "dailies": "9665509c4d73a3e8",
        "endless": "cad520ddd599d515",
      }
    `)
  })
})
