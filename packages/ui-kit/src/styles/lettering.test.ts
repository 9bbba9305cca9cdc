import { expect, test } from 'vitest'
import { directionOf } from './lettering.ts'

test('the first letter sets the direction, whatever digits or marks come before it', () => {
  expect(['1. שלום', '«مرحبا»', 'Say שלום', '你好', ''].map(directionOf)).toEqual([
    'rtl',
    'rtl',
    'ltr',
    'ltr',
    'ltr',
  ])
})
