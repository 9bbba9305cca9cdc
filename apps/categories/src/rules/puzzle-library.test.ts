import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { readPublicJson, publicFile } from '../../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, dateOfDaily, SHIPPED_DAYS } from '../content/schedule.ts'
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
})

// Released puzzles must stay the same. Only a future month may get a new checksum.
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
      '2026-12': '1920aa9a2f5cbdf2',
      '2027-01': '38693c11434fc06e',
      '2027-02': '608ea490e3315cb9',
      '2027-03': 'f32abf7a49c6e96e',
      '2027-04': '066bb6569e8d1616',
      '2027-05': 'da7cdb7a60223af5',
      '2027-06': '2c05aabfe199d2a7',
      '2027-07': 'e279ec2b3dcbe458',
      '2027-08': '1b4bc5712ca5a054',
      '2027-09': '9cd1e1e21b5d33a6',
      '2027-10': 'e0ee5c63ed11ac97',
      '2027-11': 'ec0fb5e175239ba1',
    })
  })

  it('the frozen bank', () => {
    expect(sha256(readFileSync(publicFile(BANK_PATH)))).toBe(
      '04d985753e70b122934960d7c29f7173d58b9412712daa39cc31e97252cb6c9a',
    )
  })

  it('the dailies generated from it', async () => {
    // The last day of a block depends on every deal before it.
    const dates = ['2027-12-01', '2027-12-30', '2028-01-29', '2028-02-28', '2100-01-01']
    expect(checksumOf(await Promise.all(dates.map(setUp().library.daily)))).toBe('24d36142b802fa77')
  })
})
