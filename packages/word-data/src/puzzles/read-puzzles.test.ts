import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { findPuzzleProblems } from './puzzle-problems.ts'
import { readPuzzleDrafts, readPuzzles } from './read-puzzles.ts'

const groups = [
  { title: 'Fruit', words: ['fig', 'lime', 'plum', 'açaí'] },
  { title: 'Slow, then fast', words: ['crawl', 'walk', 'jog', 'flat out'] },
  { title: 'Times', words: ['noon', 'dusk', 'dawn', '10:30'] },
  { title: '___light', words: ['sun', 'moon', 'spot', 'day'] },
]
const lines = (write, between = '\n') => groups.map(write).join(between)
const typed = lines(({ title, words }) => `${title}: ${words.join(', ')}`)
const cells = groups.map(({ title, words }) => [title, ...words])
const csv = (rows, mark) =>
  rows.map((row) => row.map((cell) => `"${cell}"`).join(mark)).join('\r\n')
const json = JSON.stringify

describe('readPuzzles', () => {
  it.each([
    ['our JSON', json({ groups })],
    ['a list of groups', json(groups)],
    [
      'groups by title',
      json({
        groups: Object.fromEntries(
          groups.map(({ title, words }, level) => [title, { level, members: words }]).toReversed(),
        ),
      }),
    ],
    [
      'cards',
      json({
        categories: groups.map(({ title, words }) => ({
          title,
          cards: words.map((content) => ({ content })),
        })),
      }),
    ],
    ['a typed list', typed],
    ['a typed list under a heading', `Puzzle 3: by Sam,,,\n\n${typed}\n,,,\n,,,`],
    [
      'bullets and dashes',
      lines(({ title, words }) => `- **${title}** - ${words.join('; ')}`, '\n\n'),
    ],
    ['words below their title', lines(({ title, words }) => `${title}: \n${words.join(', ')}`)],
    ['a bare sheet', csv(cells, ';')],
    ['a pasted, numbered sheet', cells.map((row, at) => [at + 1, ...row].join('\t')).join('\n')],
    [
      'a sheet with levels',
      csv(
        [
          ['My puzzle'],
          ['Colour', 'Category', 'Word 1', 'Word 2', 'Word 3', 'Word 4'],
          ...cells
            .map((row, at) => [['Yellow', 'Green', 'Blue', 'Purple'][at], ...row])
            .toReversed(),
        ],
        ',',
      ),
    ],
    [
      'words in one cell',
      csv(
        [['Group', 'Words'], ...groups.map(({ title, words }) => [title, words.join(', ')])],
        ',',
      ),
    ],
    ['a workbook', buildWorkbook({ Notes: [['By', 'Sam']], Puzzle: cells })],
    [
      'a list typed into a workbook',
      buildWorkbook({ Puzzle: typed.split('\n').map((line) => [line]) }),
    ],
  ])('reads %s', async (_name, input) => {
    expect(await readPuzzles(input)).toMatchObject({ puzzles: [{ groups }], warnings: [] })
  })

  it('reads an archive, and names the day that it skips', async () => {
    const day = (date, blank) => ({
      date,
      answers: groups.map(({ title, words }) => ({
        level: -1,
        group: title,
        members: words.map((word) => (blank ? '' : word)),
      })),
    })
    expect(await readPuzzles(json([day('2026-03-01'), day('2026-03-02', true)]))).toMatchObject({
      puzzles: [{ groups }],
      warnings: [expect.stringMatching(/^Puzzle 2 \(2026-03-02\) was skipped: It has no words/)],
    })
  })

  it('keeps the puzzles after one that lacks a group', async () => {
    const short = typed.split('\n').slice(1).join('\n')
    const { puzzles, warnings } = await readPuzzles([typed, short, typed].join('\n\n'))
    expect(puzzles).toEqual([{ groups }, { groups }])
    expect(warnings).toEqual([expect.stringMatching(/Puzzle 2 \(row 6\).*this has 3/)])
  })

  it('fails with the cause when nothing can be played', async () => {
    await expect(readPuzzles(typed.replace('sun', 'FIG'))).rejects.toThrow(
      '“FIG” is repeated in “Fruit” and in “___light”.',
    )
    await expect(readPuzzles('Dear diary')).rejects.toThrow('No puzzle was found')
  })
})

describe('drafts', () => {
  it('keeps what is unfinished, and names each problem', async () => {
    const [draft] = await readPuzzleDrafts(
      `Fruit: fig, lime, Fig\n${'t'.repeat(81)}: a, b, c, ${'w'.repeat(31)}\n\nv, w, x, y, z`,
    )
    expect(draft.groups[0]).toEqual({ title: 'Fruit', words: ['fig', 'lime', 'Fig'] })
    expect(
      findPuzzleProblems(draft).map(({ kind, group, word }) => [kind, group, word].join()),
    ).toEqual([
      'group-count,,',
      'short-group,0,',
      'long-group,2,',
      'repeated-word,0,2',
      'long-word,1,3',
      'long-title,1,',
      'missing-title,2,',
    ])
  })

  it('counts an emoji as one character', () => {
    const [first, ...rest] = groups
    const words = ['🍋'.repeat(30), 'a', 'b', 'c']
    expect(findPuzzleProblems({ groups: [{ ...first, words }, ...rest] })).toEqual([])
  })
})
