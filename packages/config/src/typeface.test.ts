import { expect, test } from 'vitest'
import { bakeTypeface } from './typeface.ts'

test('it bakes the characters that the font has, accented ones too', () => {
  expect(Object.keys(bakeTypeface({ weight: 800, characters: 'AÉŁ猫' }).glyphs)).toEqual([...'AÉŁ'])
})
