import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { readPublicJson, publicFile } from '../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, dateOfDaily, SHIPPED_DAYS } from './content/schedule.ts'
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
    await Promise.all([library.endless(1), library.daily('2027-12-01')])
    expect(fetchJson.mock.calls.flat().slice(2)).toEqual([BANK_PATH])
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

  it('refuses puzzles that do not exist, without a download', async () => {
    const { fetchJson, library } = setUp()
    await expect(library.level(61)).rejects.toThrow('There is no level 61')
    await expect(library.endless(0.5)).rejects.toThrow('There is no endless puzzle 0.5')
    await expect(library.daily('2027-02-30')).rejects.toThrow('“2027-02-30” is not a date')
    expect(fetchJson).not.toHaveBeenCalled()
  })
})

// Players have been promised these. Only a month that is still to come may get a new checksum.
describe('what must never change', () => {
  const checksumOf = (puzzles) =>
    sha256(
      JSON.stringify(puzzles.map(({ groups }) => groups.map(({ title, words }) => [title, words]))),
    ).slice(0, 16)

  it('the shipped dailies', async () => {
    const { library } = setUp()
    const dates = Array.from({ length: SHIPPED_DAYS }, (_, at) => dateOfDaily(at + 1))
    const checksums = {}
    for (const month of new Set(dates.map((date) => date.slice(0, 7)))) {
      const days = dates.filter((date) => date.startsWith(month))
      checksums[month] = checksumOf(await Promise.all(days.map(library.daily)))
    }
    expect(checksums).toEqual({
      '2026-12': 'dcf4e65fba46d20b',
      '2027-01': '09e47019a9edb0d2',
      '2027-02': '567e6c65215e4b8e',
      '2027-03': 'ffddfcf0db13c3af',
      '2027-04': 'ef30b1e388d3c1f6',
      '2027-05': 'ae0d9f7d7fe1af38',
      '2027-06': 'e4d000111025cb62',
      '2027-07': 'a5c4bfe244b46bec',
      '2027-08': 'f7a1d47544efe215',
      '2027-09': 'd1d7fe19a786f56b',
      '2027-10': 'e741824f1a8f56fd',
      '2027-11': '3e9c13e59790ad11',
    })
  })

  it('the frozen bank', () => {
    expect(sha256(readFileSync(publicFile(BANK_PATH)))).toBe(
      'b47c315a5d0846a2700d0a0a9e14e99c5e95d7ca4cb2f74c59b00474fd7f7afe',
    )
  })

  it('the dailies generated from it', async () => {
    // The last day of a shift depends on every deal before it.
    const dates = ['2027-12-01', '2027-12-30', '2028-01-29', '2028-02-28', '2100-01-01']
    expect(checksumOf(await Promise.all(dates.map(setUp().library.daily)))).toBe('3d9650189a4fc238')
  })
})
