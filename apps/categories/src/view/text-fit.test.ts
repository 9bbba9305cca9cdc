import { readdirSync, readFileSync } from 'node:fs'
import { bakeTypeface } from '@lexicade/config/typeface'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { PLAIN_CHARACTERS } from './characters.ts'
import { barFace, tileFace, tileTextBox } from './layout.ts'
import { barLabels } from './plan/bar.ts'
import { fitText, LINE_HEIGHT } from './text-fit.ts'

const { glyphs } = bakeTypeface({ weight: 800, characters: PLAIN_CHARACTERS })
const measure = (text) =>
  [...text].reduce((sum, each) => sum + (glyphs[each]?.ha ?? 1000) / 1000, 0)

/** The board on a 360 px screen: a tall one, a short one, and one on its side. */
const BOARDS = [
  [352, 401],
  [352, 280],
  [449, 296],
].map(([width, height]) => ({ x: 0, y: 0, width, height }))

const folder = new URL('../../public/puzzles/', import.meta.url)
const shippedGroups = readdirSync(folder)
  .filter((file) => /^(levels|daily)/.test(file))
  .flatMap((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')).puzzles)
  .flatMap(({ groups }) => groups)
const shippedWords = [...new Set(shippedGroups.flatMap(({ words }) => words))]

function isInside({ lines, size, squeeze }, box) {
  const width = Math.max(...lines.map(measure)) * size * squeeze
  return width <= box.width + 1e-6 && lines.length * size * LINE_HEIGHT <= box.height + 1e-6
}

describe.each(BOARDS)('on a board of $width by $height', (board) => {
  const box = tileTextBox(tileFace(board, 0))
  const fit = (text) => fitText(text, box, measure)

  it('sets every shipped tile whole, at 11 px or more', () => {
    const faults = shippedWords.filter((word) => {
      const fitted = fit(word)
      const isWhole = fitted.lines.join(' ').replaceAll('- ', '-') === word
      const least = word.split(/[ -]/).every((part) => part.length <= 10) ? 11 : 9
      return !isWhole || fitted.size < least || !isInside(fitted, box)
    })
    expect(faults).toEqual([])
  })

  it('condenses the widest ten letters, and keeps fifteen on one line', () => {
    expect(fit('W'.repeat(10)).size).toBeGreaterThanOrEqual(11)
    expect(fit('ACCOMPLISHMENTS').lines).toEqual(['ACCOMPLISHMENTS'])
  })

  it('wraps a phrase between its words', () => {
    const fitted = fit('THE QUICK BROWN FOX JUMPS OVER')
    expect(fitted.lines.join(' ')).toBe('THE QUICK BROWN FOX JUMPS OVER')
    expect(fitted.size).toBeGreaterThanOrEqual(11)
  })

  it('fits any 30 characters at 9 px or more, and loses none', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'WWMMAEIL -東'),
      minLength: 1,
      maxLength: 30,
      size: 'max',
    })
    fc.assert(
      fc.property(
        text.filter((each) => each.trim() !== ''),
        (word) => {
          const fitted = fit(word)
          expect(fitted.size).toBeGreaterThanOrEqual(9)
          expect(isInside(fitted, box)).toBe(true)
          expect(fitted.lines.join('').replaceAll(' ', '')).toBe(word.replaceAll(' ', ''))
        },
      ),
    )
  })

  it('fits the longest title and words on a bar', () => {
    const group = {
      title: 'A VERY LONG TITLE, '.repeat(5).slice(0, 80),
      words: Array(4).fill('THE QUICK BROWN FOX JUMPS OVER'),
    }
    for (const label of barLabels(barFace(board, 0), 0, group)) {
      const fitted = fitText(label.text, label, measure)
      expect(isInside(fitted, label)).toBe(true)
      expect(fitted.squeeze).toBeGreaterThan(0.47)
    }
  })
})

it('sets every shipped phrase whole, at 10 px or more, on a 320 px phone', () => {
  const box = tileTextBox(tileFace({ x: 0, y: 0, width: 312, height: 270 }, 0))
  const faults = shippedWords
    .filter((word) => word.includes(' '))
    .filter((phrase) => {
      const fitted = fitText(phrase, box, measure)
      return (
        fitted.lines.join(' ').replaceAll('- ', '-') !== phrase ||
        fitted.size < 10 ||
        !isInside(fitted, box)
      )
    })
  expect(faults).toEqual([])
})

it('splits a word only when it is far too long, and never inside an emoji', () => {
  const box = tileTextBox(tileFace(BOARDS[0], 0))
  expect(fitText('INTERNATIONALISATION', box, measure).lines).toHaveLength(1)
  expect(fitText('PNEUMONOULTRAMICROSCOPICSILICO', box, measure).lines).toEqual([
    'PNEUMONOUL',
    'TRAMICROSC',
    'OPICSILICO',
  ])
  const family = '👨‍👩‍👧'
  expect(
    fitText(family.repeat(6), box, measure)
      .lines.map((line) => line.replaceAll(family, ''))
      .join(''),
  ).toBe('')
})

it('has a raised letter for every shipped tile and title in the first download', () => {
  const text = shippedGroups
    .flatMap(({ title, words }) => [title, ...words])
    .join('')
    .toUpperCase()
  expect([...new Set(text)].filter((character) => !(character in glyphs))).toEqual([])
})
