import { expect, it } from 'vitest'
import { EXCHANGES, STORY } from './story.ts'

it('has ten exchanges for each of six chapters', () => {
  expect(STORY.map(({ exchanges }) => exchanges.length)).toEqual([10, 10, 10, 10, 10, 10])
})

it('lets both speak in every exchange', () => {
  const monologues = EXCHANGES.filter(
    (exchange) => new Set(exchange.map(({ who }) => who)).size < 2,
  )
  expect(monologues).toEqual([])
})

it('keeps every exchange short enough for a phone, and repeats no message', () => {
  const texts = EXCHANGES.flat().map(({ text }) => text)
  expect(Math.max(...EXCHANGES.map(({ length }) => length))).toBeLessThanOrEqual(4)
  expect(texts.filter(({ length }) => length > 80)).toEqual([])
  expect(new Set(texts).size).toBe(texts.length)
})
