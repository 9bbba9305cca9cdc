import { expect, test } from 'vitest'
import { suggestPictures } from './suggest-pictures.ts'

const entries = [
  { term: 'dormitorio', meaning: 'bedroom' },
  { term: 'cama', meaning: 'bed' },
  { term: 'gato', meaning: 'cat', picture: 'dog' },
  { term: 'perro', meaning: 'dog' },
]

test('pictures come from the English side, and none is used twice or replaced', () => {
  const list = { title: '', lang: 'es', meaningLang: 'en-GB', entries }
  expect(suggestPictures(list)).toEqual([{ row: 1, picture: 'bed' }])
  expect(suggestPictures({ ...list, meaningLang: 'fr' })).toEqual([])
})
