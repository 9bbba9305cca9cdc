import { expect, it } from 'vitest'
import { asLettering } from './characters.ts'

it('shows capitals, except where they would change a symbol', () => {
  expect(asLettering('Crème bru\u0302lée')).toBe('CRÈME BRÛLÉE')
  expect(asLettering('pH scale, NaCl, π, 5 µm, 10mg')).toBe('pH SCALE, NaCl, π, 5 µm, 10mg')
  expect(asLettering('Na, Co, Ox, In a box')).toBe('Na, Co, OX, IN A BOX')
})
