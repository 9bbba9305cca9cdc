import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { findPuzzleProblems } from './puzzle-problems.ts'
import { previewPuzzles, readPuzzleDrafts, readPuzzles } from './read-puzzles.ts'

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
const WORDS = ['Word 1', 'Word 2', 'Word 3', 'Word 4']
const turned = (rows) => rows[0].map((_cell, at) => rows.map((row) => row[at]))
const tabbed = (rows) => rows.map((row) => row.join('\t')).join('\n')
const json = JSON.stringify

describe('readPuzzles', () => {
  it.each([
    ['our JSON', json({ groups })],
    ['a list of groups', json(groups)],
    [
      'labelled lines',
      lines(({ title, words }, at) => `Group ${at + 1}: ${title} - ${words.join(', ')}`),
    ],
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
    [
      'numbered groups with titles',
      csv([['Group', 'Title', ...WORDS], ...cells.map((row, at) => [at + 1, ...row])], ','),
    ],
    ['a header of Topic', csv([['Topic', ...WORDS], ...cells], ';')],
    ['a header of Topic and letters', tabbed([['Topic', 'A', 'B', 'C', 'D'], ...cells])],
    [
      'a header in Dutch',
      tabbed([['Onderwerp', 'Woord 1', 'Woord 2', 'Woord 3', 'Woord 4'], ...cells]),
    ],
    ['one group a column', csv(turned(cells), ',')],
    [
      'a word a row',
      csv(
        [
          ['Word', 'Category'],
          ...groups.flatMap(({ title, words }) => words.map((word) => [word, title])),
        ],
        ',',
      ),
    ],
    [
      'a word a row, with no header',
      tabbed(groups.flatMap(({ title, words }) => words.map((word) => [word, title]))),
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

describe('decisions', () => {
  const noted = tabbed([['Title', ...WORDS, 'Notes'], ...cells.map((row) => [...row, 'by Sam'])])

  it('shows the role of each column, and names the one left out', async () => {
    expect(await readPuzzles(noted)).toMatchObject({
      puzzles: [{ groups }],
      table: { header: 1, roles: ['title', 'word', 'word', 'word', 'word', 'ignore'] },
      warnings: ['Column F, “Notes”, was left out. It begins with “by Sam”.'],
    })
  })

  it('takes a header and roles that it could not have guessed', async () => {
    const text = tabbed([
      ['x', 'y', 'z', 'w', 'v'],
      ...groups.map(({ title, words }) => [...words, title]),
    ])
    const decisions = { header: '1', 'column-A': 'word', 'column-E': 'title' }
    expect((await readPuzzles(text, { decisions })).puzzles).toEqual([{ groups }])
  })

  it('leaves out the labels beside one group a column', async () => {
    expect(await readPuzzles(tabbed(turned([['Title', ...WORDS], ...cells])))).toMatchObject({
      puzzles: [{ groups }],
      ambiguities: [{ id: 'layout', chosen: 'columns' }],
      warnings: [expect.stringMatching(/^Column A, “Title”, was left out/)],
    })
  })

  it('takes a layout', async () => {
    const short = tabbed(turned(cells).slice(0, 4))
    const { puzzles } = await previewPuzzles(short, { decisions: { layout: 'columns' } })
    expect(puzzles[0].groups[0]).toEqual({ title: 'Fruit', words: ['fig', 'lime', 'plum'] })
  })

  it('reads every sheet of puzzles, or the one chosen', async () => {
    const book = buildWorkbook({ Notes: [['By', 'Sam']], One: cells, Two: cells.toReversed() })
    expect((await readPuzzles(book)).puzzles).toHaveLength(2)
    const { puzzles } = await readPuzzles(book, { decisions: { sheet: 'Two' } })
    expect(puzzles).toEqual([{ groups: groups.toReversed() }])
  })

  it('names a line that belongs to no group', async () => {
    const { warnings } = await readPuzzles(`${typed}\nGood luck`)
    expect(warnings).toEqual(['Row 5 was left out: “Good luck”.'])
  })
})

describe('what is not a puzzle', () => {
  const rows = (make) => Array.from({ length: 20 }, (_row, n) => make(n))
  it.each([
    [
      'a word list',
      csv(
        rows((n) => [`cat${n}`, `gato${n}`]),
        ',',
      ),
      /looks like a word list: 20 rows/,
    ],
    ['a typed word list', rows((n) => `cat${n} - gato${n}`).join('\n'), /looks like a word list/],
    [
      'a list of four columns',
      tabbed(rows((n) => [`cat${n}`, `gato${n}`, `A cat ${n}.`, 'Pets'])),
      /No four of these 20 rows/,
    ],
    [
      'a quiz',
      tabbed(rows((n) => [`Why ${n}?`, `a${n}`, `b${n}`, `c${n}`, 'B'])),
      /looks like a quiz/,
    ],
    ['a quiz in JSON', json([{ question: 'Why?', answers: ['a', 'b'] }]), /no list of “groups”/],
    ['a spelling list', rows((n) => `cat${n}`).join('\n'), /No line lists several words/],
    ['endless groups', 'T: a, b, c, d\n'.repeat(40_001), /limit of 10,000 puzzles/],
  ])('says what it saw in %s', async (_name, input, message) => {
    await expect(readPuzzleDrafts(input)).rejects.toThrow(message)
  })

  it('still gives the table, in which the reading can be changed', async () => {
    const error = await previewPuzzles('cat\tgato\ndog\tperro').catch((thrown) => thrown)
    expect(error.table.roles).toEqual(['title', 'word'])
    expect(error.ambiguities).toMatchObject([{ id: 'layout' }])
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

  it('keeps groups that are far from four words', async () => {
    const [draft] = await readPuzzleDrafts('Fruit: fig, lime\nTrees: a, b, c, d, e, f, g\nBirds:')
    expect(draft.groups.map(({ words }) => words.length)).toEqual([2, 7, 0])
  })

  it('finds two words that would be the same on tiles, which a link refuses', () => {
    const [first, ...rest] = groups
    const words = ['Maße', 'Masse', 'a', 'b']
    expect(findPuzzleProblems({ groups: [{ ...first, words }, ...rest] })).toMatchObject([
      { kind: 'repeated-word', group: 0, word: 1 },
    ])
  })

  it('counts an emoji as one character', () => {
    const [first, ...rest] = groups
    const words = ['🍋'.repeat(30), 'a', 'b', 'c']
    expect(findPuzzleProblems({ groups: [{ ...first, words }, ...rest] })).toEqual([])
  })
})
