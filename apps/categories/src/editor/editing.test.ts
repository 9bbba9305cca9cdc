import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import { memoryStore } from '@lexicade/engine-core/store'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { puzzle } from '../fixtures/puzzle-link-v1.json'
import { draftsFormat } from '../save.ts'
import { importDraft, MAX_DRAFTS, openDrafts } from './drafts.ts'
import { asPuzzle, spreadLine } from './editing.ts'

const titled = (title) => ({ groups: [{ title, words: [] }] })
const titlesOf = (drafts) => drafts.map(({ groups }) => groups[0].title)

describe('the drafts', () => {
  it('keep the open draft when another is brought in, and make no twins', () => {
    const drafts = openDrafts(memoryStore([]))
    drafts.edit(titled('Mine'))
    importDraft(drafts, puzzle)
    importDraft(drafts, puzzle)
    expect(drafts.all.value.map(({ draft }) => draft.groups[0].title)).toEqual(['Birds', 'Mine'])
    expect(asPuzzle(drafts.draft.value)).toEqual(puzzle)
  })

  it('keep a title, an author and clues through a link and a save', async () => {
    const groups = puzzle.groups.with(0, { ...puzzle.groups[0], clue: '<i>Wings</i>' })
    const made = { title: 'Friday', author: 'Ms Li', groups }
    const save = memoryStore([])
    importDraft(openDrafts(save), await decodeLink(puzzleLink, await encodeLink(puzzleLink, made)))
    const stored = v.parse(draftsFormat.schema, JSON.parse(JSON.stringify(save.state.value)))
    expect(asPuzzle(openDrafts(memoryStore(stored)).draft.value)).toEqual(made)
  })

  it('refuse what is past a limit, and change nothing', () => {
    const drafts = openDrafts(memoryStore([]))
    for (let count = 1; count <= MAX_DRAFTS; count++) importDraft(drafts, titled(`Draft ${count}`))
    expect(() => importDraft(drafts, titled('One more'))).toThrow('The limit is 40 drafts')
    expect(() => importDraft(drafts, titled('x'.repeat(500)))).toThrow('far too long')
    expect(() =>
      importDraft(drafts, { groups: [{ title: '', words: Array(99).fill('a') }] }),
    ).toThrow('99 words')
    expect(drafts.draft.value.groups[0].title).toBe('Draft 40')
  })

  it('keep both versions of a draft that two devices changed', () => {
    const mine = [{ id: 'a', editedAt: 1, ...titled('Mine') }]
    const theirs = [{ id: 'a', editedAt: 2, ...titled('Theirs') }]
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
