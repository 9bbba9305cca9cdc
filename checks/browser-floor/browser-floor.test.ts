import { expect, test } from 'vitest'
import { findNewerScripts } from './scripts.ts'
import { findNewerStyles } from './styles.ts'

test.each([
  ['a.toSorted()', '.toSorted'],
  ['a.with(0, 1)', '.with'],
  ['a.isSubsetOf(b)', '.isSubsetOf'],
  ['a.checkVisibility()', '.checkVisibility'],
  ['a.inert = true', '.inert'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['new URLPattern(a)', 'URLPattern'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
])('the script %s is too new', (source, feature) => {
  expect(findNewerScripts([source])).toEqual([feature])
})

test('older features pass, and so does a method of the site’s own with a new one’s name', () => {
  const sources = ['structuredClone(a.findLast(b).at(-1)); a.union(b)', 'class Box { union() {} }']
  expect(findNewerScripts(sources)).toEqual([])
})

test.each([
  ['a:has(b) { top: 0 }', ':has'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { --tall: calc(100dvh - 1px) }', 'dvh'],
  ['a { width: 5cqi }', 'cqi'],
  ['a { scale: 2 }', 'scale'],
  ['a { float: inline-start }', 'float: inline-start'],
  ['@container (min-width: 1px) { a { top: 0 } }', '@container'],
  ['@media not (min-width: 1px) { a { top: 0 } }', 'logic in a media query'],
  ['@media (color) and (not (min-width: 1px)) { a { top: 0 } }', 'logic in a media query'],
  ['@media (width > 1px) { a { top: 0 } }', 'a media range'],
])('the style %s is too new, except inside @supports', (source, feature) => {
  expect(findNewerStyles(source)).toEqual([feature])
  expect(findNewerStyles(`@supports (top: 0) { ${source} }`)).toEqual([])
})
