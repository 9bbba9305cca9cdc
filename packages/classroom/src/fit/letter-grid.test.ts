import { expect, test } from 'vitest'
import { fitLetterGrid, gridFormsOf, gridLettersOf } from './letter-grid.ts'

const fit = (...terms) =>
  fitLetterGrid({ title: 'List', lang: 'en', entries: terms.map((term) => ({ term })) })

test.each([
  ['detrás de', 'DETRASDE'],
  ['Straße', 'STRASSE'],
  ['l’œuf', 'LOEUF'],
  ['Łódź', 'LODZ'],
  ['T-shirt', 'TSHIRT'],
  ['(to) go', 'GO'],
  ['¿Qué?', 'QUE'],
])('%s is traced as %s', (term, letters) => {
  expect(gridLettersOf(gridFormsOf(term)[0])).toBe(letters)
})

test('an entry that cannot be traced is left out with its reason', () => {
  expect(fit('I', 'ox', 'кошка', 'a'.repeat(21), '?')).toEqual({
    usable: [1],
    leftOut: [
      { item: 0, reason: 'has fewer than 2 letters' },
      { item: 2, reason: 'has letters that the tiles, A to Z, cannot spell' },
      { item: 3, reason: 'is longer than 20 letters' },
      { item: 4, reason: 'has fewer than 2 letters' },
    ],
  })
  expect(fit('猫').problem).toContain('Latin letters')
})
