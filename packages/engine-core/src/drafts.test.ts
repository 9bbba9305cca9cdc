import * as v from 'valibot'
import { expect, test } from 'vitest'
import { createDraftStore } from './drafts.ts'
import { createTestPage } from './host/test-page.ts'

const SAVE = { name: 'drafts', version: 1, schema: v.array(v.array(v.string())), initial: () => [] }

function openTab(storage?, latest = 'first') {
  const page = createTestPage({ storage })
  const save = page.openSave(SAVE)
  const drafts = createDraftStore(save, {
    idOf: ([id]) => id,
    read: ([, text]) => text,
    write: (id, text) => (text ? [id, text] : undefined),
    blank: () => '',
    latest,
    limit: 2,
  })
  return {
    ...drafts,
    save,
    storage: page.storage,
    texts: () => drafts.all.value.map(({ draft }) => draft),
  }
}

test.each(['first', 'last'])(
  'the next visit opens the latest draft, when a save keeps it %s',
  (latest) => {
    const { create, texts, storage } = openTab(undefined, latest)
    create('one')
    create('two')
    expect([texts(), openTab(storage, latest).draft.value]).toEqual([['two', 'one'], 'two'])
    expect(() => create('three')).toThrow('The limit is 2 drafts')
  },
)

test('Undo takes back a run of typing, with the selection, as far as a blank that is not stored', () => {
  const { edit, undo, redo, draft, selection, texts } = openTab()
  for (const text of ['a', 'ab']) edit(text, 'title')
  selection.value = 1
  edit('ab!')
  selection.value = 2
  undo()
  expect([draft.value, selection.value]).toEqual(['ab', 1])
  undo()
  expect(texts()).toEqual([])
  redo()
  expect(texts()).toEqual(['ab'])
})

test('two tabs edit a draft each, and Undo cannot wipe out the other’s change', () => {
  const one = openTab()
  const other = openTab(one.storage)
  one.edit('one')
  other.edit('two')
  one.save.refresh()
  expect([one.draft.value, one.texts(), one.canUndo.value]).toEqual(['one', ['two', 'one'], false])
})

test('deleting the open draft opens the latest, and Undo does not carry over to it', () => {
  const { create, edit, remove, draft, canUndo } = openTab()
  create('one')
  const id = create()
  edit('two')
  remove(id)
  expect([draft.value, canUndo.value]).toEqual(['one', false])
})
