import { memoryStore } from '@lexicade/engine-core/store'
import { describe, expect, it } from 'vitest'
import { puzzle } from '../fixtures/puzzle-link-v1.json'
import { draftsFormat } from '../save.ts'
import { importDraft, MAX_DRAFTS, openDrafts } from './drafts.ts'
import { asPuzzle, spreadLine } from './editing.ts'

const titled = (title) => [{ title, words: [] }]
const titlesOf = (drafts) => drafts.map(({ groups }) => groups[0].title)

describe('the drafts', () => {
  it('keep the open draft when another is brought in, and make no twins', () => {
    const drafts = openDrafts(memoryStore([]))
    drafts.edit(titled('Mine'))
    importDraft(drafts, puzzle.groups)
    importDraft(drafts, puzzle.groups)
    expect(drafts.all.value.map(({ draft }) => draft[0].title)).toEqual(['Birds', 'Mine'])
    expect(asPuzzle(drafts.draft.value)).toEqual(puzzle)
  })

  it('refuse what is past a limit, and change nothing', () => {
    const drafts = openDrafts(memoryStore([]))
    for (let count = 1; count <= MAX_DRAFTS; count++) importDraft(drafts, titled(`Draft ${count}`))
    expect(() => importDraft(drafts, titled('One more'))).toThrow('The limit is 40 drafts')
    expect(() => importDraft(drafts, titled('x'.repeat(500)))).toThrow('far too long')
    expect(() => importDraft(drafts, [{ title: '', words: Array(99).fill('a') }])).toThrow(
      '99 words',
    )
    expect(drafts.draft.value[0].title).toBe('Draft 40')
  })

  it('keep both versions of a draft that two devices changed', () => {
    const mine = [{ id: 'a', editedAt: 1, groups: titled('Mine') }]
    const theirs = [{ id: 'a', editedAt: 2, groups: titled('Theirs') }]
    const merged = draftsFormat.merge(draftsFormat.merge(mine, theirs), theirs)
    expect(titlesOf(merged)).toEqual(['Theirs', 'Mine'])
    expect(new Set(merged.map(({ id }) => id)).size).toBe(2)
  })
})

describe('a line pasted into a field', () => {
  const group = { title: 'Old', words: ['a', '', '', ''] }
  const trees = { title: 'Trees', words: ['oak', 'elm', 'ash', 'pine'] }

  it.each(['Trees: oak, elm, ash, pine', 'Trees\toak\telm\tash\tpine'])(
    'fills the group from %j',
    (line) => expect(spreadLine(group, line, 'title')).toEqual(trees),
  )

  it.each(['oak, elm', 'oak\nelm', 'oak;elm'])('fills the next fields from %j', (line) =>
    expect(spreadLine(group, line, 1).words).toEqual(['a', 'oak', 'elm', '']),
  )

  it.each([
    ['1,000', 0],
    ['Alien: Resurrection', 0],
    ['Red, white or blue', 'title'],
  ])('leaves %j alone', (line, field) => expect(spreadLine(group, line, field)).toBeUndefined())
})
