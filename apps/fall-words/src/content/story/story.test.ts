import { expect, it } from 'vitest'
import { PLACES } from '../places.ts'
import { EXCHANGES, STORY } from './story.ts'

it('has ten exchanges in each place, in the order of the chapters', () => {
  expect(STORY.map(({ place, exchanges }) => [place, exchanges.length])).toEqual(
    Object.keys(PLACES).map((place) => [place, 10]),
  )
})

it('keeps the wedding as the sixtieth exchange, for those who had read that far', () => {
  expect(EXCHANGES[59]?.at(-1)?.text).toBe('Then never stop. HELLO, Zib.')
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
