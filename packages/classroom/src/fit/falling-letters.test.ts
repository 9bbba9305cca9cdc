import { expect, test } from 'vitest'
import { fallingFormOf, fitFallingLetters, toFalling } from './falling-letters.ts'

const listOf = (...terms: string[]) => ({
  title: 'Mixed',
  entries: terms.map((term) => ({ term })),
})

test('names each term that cannot fall, and why', () => {
  const list = listOf('T-shirt', 'кот', 'l’œuf', 'a'.repeat(25), '¿Qué tal?', '---', 'Straße')
  expect(fitFallingLetters(list)).toEqual({
    usable: [0, 2, 4, 6],
    leftOut: [
      { item: 1, reason: expect.stringContaining('“к”') },
      { item: 3, reason: 'is longer than 24 characters' },
      { item: 5, reason: 'has no letters' },
    ],
  })
  expect(fitFallingLetters(listOf('кот', '猫')).problem).toContain('Latin letters')
})

test('a term falls in its first usable form, with the accents that have a shape', () => {
  expect(fallingFormOf('(to) run')).toBe('run')
  expect(fallingFormOf('猫 / neko')).toBe('neko')
  expect(toFalling('l’e\u0301te\u0301 Việt')).toBe("l'été Viet")
})
