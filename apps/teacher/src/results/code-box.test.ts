import { memoryStore } from '@lexicade/engine-core/store'
import { createResultCodec } from '@lexicade/word-data/result-code'
import { expect, test } from 'vitest'
import { createLibrary } from '../library.ts'
import { createCodeBox, MAX_CODES_LENGTH } from './code-box.ts'

const asking = (prompt) => ({
  title: 'Pets',
  questions: [{ prompt, choices: ['a', 'b'], correct: [0] }],
})
const code = createResultCodec(asking('First?')).encode([0])

/** A device whose lesson was never shared from it. `visit` opens the page afresh. */
function device(text = '') {
  const lessons = memoryStore([{ id: 'my-1', editedAt: 0, draft: asking('First?'), shared: [] }])
  const [marked, codes, cleared] = [[], text, ''].map(memoryStore)
  return function visit() {
    const library = createLibrary(lessons, marked, () => 0)
    return { library, box: createCodeBox(library, codes, cleared) }
  }
}

const namesIn = ({ reading }) =>
  reading.value.classes.flatMap(({ pupils }) => pupils.map(({ name }) => name))

test.each([
  ['typed now', '', `Ana ${code}`],
  ['stored before', `Ana ${code}`, undefined],
])('a result %s outlives any edit, and the lesson itself', (_when, stored, typed) => {
  const visit = device(stored)
  const { library, box } = visit()
  if (typed) box.write(typed)
  for (const prompt of '12345') {
    library.drafts.open('my-1')
    library.drafts.put(asking(prompt))
    library.rememberShared(library.findPlayable('my-1'))
  }
  expect(namesIn(box)).toEqual(['Ana'])
  library.drafts.remove('my-1')
  expect(namesIn(visit().box)).toEqual(['Ana'])
})

test('so does a result whose lesson was imported after it', () => {
  const { library, box } = device(`Ana ${createResultCodec(asking('Later?')).encode([0])}`)()
  library.drafts.open('my-2')
  library.drafts.put(asking('Later?'))
  library.drafts.remove('my-2')
  expect(namesIn(box)).toEqual(['Ana'])
})

test('codes that were cleared, even twice, come back beside new ones on a later visit', () => {
  const visit = device()
  const { box } = visit()
  for (const name of ['Ana', 'Ben']) {
    box.write(`${name} ${code}`)
    box.clear()
  }
  box.write(`Cy ${code}`)
  const later = visit().box
  later.bringBack()
  expect([namesIn(later), later.hasCleared.value]).toEqual([['Cy', 'Ana', 'Ben'], false])
})

test('a paste past the limit is refused whole, and an overfull box can still be shortened', () => {
  const { box } = device(`Ana ${code}`)()
  expect(box.write('x'.repeat(MAX_CODES_LENGTH + 1))).toBe(false)
  expect(namesIn(box)).toEqual(['Ana'])
  expect(
    device('x'.repeat(MAX_CODES_LENGTH + 9))().box.write('x'.repeat(MAX_CODES_LENGTH + 8)),
  ).toBe(true)
})
