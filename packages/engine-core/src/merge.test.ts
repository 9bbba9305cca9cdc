import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeKeepingBoth } from './merge.ts'

const notes = {
  contentOf: ({ text }) => text,
  idOf: ({ id }) => id,
  withId: (note, id) => ({ ...note, id }),
}
const device = fc.uniqueArray(
  fc.record({ id: fc.constantFrom('a', 'a-2', 'b', 'c'), text: fc.constantFrom(...'uvwxyz') }),
  { selector: notes.idOf },
)

test('no work is lost, no id is shared, and a second import adds nothing', () => {
  fc.assert(
    fc.property(device, device, (mine, theirs) => {
      const merged = mergeKeepingBoth(mine, theirs, notes)
      expect(merged.slice(0, mine.length)).toEqual(mine)
      expect(merged.map(notes.contentOf)).toEqual(
        expect.arrayContaining(theirs.map(notes.contentOf)),
      )
      expect(new Set(merged.map(notes.idOf)).size).toBe(merged.length)
      expect(mergeKeepingBoth(merged, theirs, notes)).toEqual(merged)
    }),
  )
})

test('two copies of one work are joined', () => {
  const join = (mine, theirs) => ({ ...mine, reads: mine.reads + theirs.reads })
  const [mine, theirs] = ['a', 'b'].map((id) => [{ id, text: 'same', reads: 1 }])
  expect(mergeKeepingBoth(mine, theirs, { ...notes, join })).toEqual([
    { id: 'a', text: 'same', reads: 2 },
  ])
})
