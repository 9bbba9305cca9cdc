import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { expect, test } from 'vitest'
import { asking, createBrowser, listOf } from '../library/test-bed.ts'
import { rememberShared } from '../library/versions.ts'
import { createCodeBox, MAX_CODES_LENGTH } from './code-box.ts'

function codeOf(material) {
  const lesson = lessonToMark(material)
  return createResultCodec(lesson).encode(lesson.questions.map(() => 0))
}
const code = codeOf(asking('First?'))

/** A device whose lesson was never shared from it. `visit` opens the page afresh. */
async function device(text = '') {
  const browser = createBrowser()
  const first = await browser.openTab()
  first.save('my-1', asking('First?'))
  first.codes.update(() => text)
  return async function visit() {
    const library = await browser.openTab()
    return { library, box: createCodeBox(library) }
  }
}

const namesIn = ({ reading }) =>
  reading.value.classes.flatMap(({ pupils }) => pupils.map(({ name }) => name))

test.each([
  ['typed now', '', `Ana ${code}`],
  ['stored before', `Ana ${code}`, undefined],
])('a result %s outlives any edit, and the lesson itself', async (_when, stored, typed) => {
  const visit = await device(stored)
  const { library, box } = await visit()
  if (typed) box.write(typed)
  library.save('my-1', asking('Second?'))
  expect(namesIn(box)).toEqual(['Ana'])
  library.remove(['my-1'])
  expect(namesIn((await visit()).box)).toEqual(['Ana'])
})

test('so does a result whose lesson was imported after it', async () => {
  const { library, box } = await (await device(`Ana ${codeOf(asking('Later?'))}`))()
  library.remove([library.add(asking('Later?'))])
  expect(namesIn(box)).toEqual(['Ana'])
})

test('each shared version of a list is read after its deletion, as is all ready material', async () => {
  const visit = await device()
  const { library } = await visit()
  const versions = [listOf('L', 'a'), listOf('L', 'a', 'b'), listOf('L', 'c')]
  for (const version of [...versions, ...versions]) {
    library.save('list-1', version)
    rememberShared(library, library.findPlayable('list-1'))
  }
  library.remove(['list-1'])
  const { box, library: later } = await visit()
  const ready = [
    ...READY_LESSONS.map(({ material }) => material),
    ...RETIRED_LESSONS.map(({ lesson }) => lesson),
  ]
  box.write([...versions, ...ready].map(codeOf).join('\n'))
  expect(box.resultCount.value).toBe(versions.length + ready.length)
  expect(later.versions.size.value).toBe(versions.length)
})

test('codes that were cleared, even twice, come back beside new ones on a later visit', async () => {
  const visit = await device()
  const { box } = await visit()
  for (const name of ['Ana', 'Ben']) {
    box.write(`${name} ${code}`)
    box.clear()
  }
  box.write(`Cy ${code}`)
  const later = (await visit()).box
  later.bringBack()
  expect([namesIn(later), later.hasCleared.value]).toEqual([['Cy', 'Ana', 'Ben'], false])
})

test('a paste past the limit is refused whole, and an overfull box can still be shortened', async () => {
  const { box } = await (await device(`Ana ${code}`))()
  expect(box.write('x'.repeat(MAX_CODES_LENGTH + 1))).toBe(false)
  expect(namesIn(box)).toEqual(['Ana'])
  const overfull = await (await device('x'.repeat(MAX_CODES_LENGTH + 9)))()
  expect(overfull.box.write('x'.repeat(MAX_CODES_LENGTH + 8))).toBe(true)
})
