import { expect, test } from 'vitest'
import { fileStemOf } from './file-name.ts'

test('a file’s name keeps a title’s words whole, in any script', () => {
  const titles = ['Unit 3: Pets/Animals?', 'हिन्दी शब्द', '???']
  expect(titles.map(fileStemOf)).toEqual(['unit-3-pets-animals', 'हिन्दी-शब्द', 'untitled'])
  expect(fileStemOf(`a${'𠮷'.repeat(99)}`)).toBe(`a${'𠮷'.repeat(59)}`)
})
