import { expect, test } from 'vitest'
import { fitText } from './lettering.ts'

const AREA = { width: 800, height: 300, size: 96 }
const measure = (text, size) => Array.from(text).length * size * 0.55
const squeezed = (text) => text.replace(/\s/g, '')

test('a short title keeps its size and its one line', () => {
  expect(fitText('Say it: Hello!', AREA, measure)).toMatchObject({
    size: 96,
    lines: ['Say it: Hello!'],
  })
})

test.each([
  'Unit 7: the present perfect,\nwith ever and never, for the Tuesday evening group',
  '教室'.repeat(60),
  'W'.repeat(120),
  '👩‍👩‍👧'.repeat(15),
])('%s fits the board, whole', (title) => {
  const { size, lineHeight, lines } = fitText(title, AREA, measure)
  expect(squeezed(lines.join(''))).toBe(squeezed(title))
  expect(lines.length * lineHeight).toBeLessThanOrEqual(AREA.height)
  expect(lines.filter((line) => measure(line, size) > AREA.width)).toEqual([])
  expect(lines.filter((line) => /^\u200d|\u200d$/.test(line))).toEqual([])
})
