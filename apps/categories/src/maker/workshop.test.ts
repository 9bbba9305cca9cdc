import { memoryStore } from '@lexicade/engine-core/store'
import { describe, expect, it } from 'vitest'
import { puzzle } from '../fixtures/puzzle-link-v1.json'
import { draftsFormat } from './drafts.ts'
import { asPuzzle, spreadLine } from './editing.ts'
import { createWorkshop, MOST_DRAFTS } from './workshop.ts'

const titled = (title) => [{ title, words: [] }]
const titlesOf = (drafts) => drafts.map(({ groups }) => groups[0].title)

describe('the workshop', () => {
  it('keeps the open draft when another is brought in, and makes no twins', () => {
    const workshop = createWorkshop(memoryStore([]))
    workshop.edit(() => titled('Mine'))
    workshop.begin(puzzle.groups)
    workshop.begin(puzzle.groups)
    expect(titlesOf(workshop.drafts.value)).toEqual(['Birds', 'Mine'])
    expect(asPuzzle(workshop.groups.value)).toEqual(puzzle)
  })

  it('lets two tabs edit a draft each', () => {
    const save = memoryStore([])
    const [first, second] = [createWorkshop(save), createWorkshop(save)]
    first.edit(() => titled('One'))
    second.edit(() => titled('Two'))
    expect(first.groups.value[0].title).toBe('One')
    expect(titlesOf(save.state.value)).toEqual(['Two', 'One'])
  })

  it('refuses what is past a limit, and changes nothing', () => {
    const workshop = createWorkshop(memoryStore([]))
    for (let count = 1; count <= MOST_DRAFTS; count++) workshop.begin(titled(`Draft ${count}`))
    expect(() => workshop.begin(titled('One more'))).toThrow('The limit is 40 drafts')
    expect(() => workshop.begin(titled('x'.repeat(500)))).toThrow('far too long')
    expect(() => workshop.begin([{ title: '', words: Array(99).fill('a') }])).toThrow('99 words')
    expect(workshop.groups.value[0].title).toBe('Draft 40')
  })

  it('keeps both versions of a draft that two devices changed', () => {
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
