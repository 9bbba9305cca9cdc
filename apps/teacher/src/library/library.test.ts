import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { openDB } from 'idb'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { blankList } from '../model/list-draft.ts'
import { openDraft } from './open-draft.ts'
import { createOrganiser } from './organiser.ts'
import { asking, createBrowser, listOf, titlesIn } from './test-bed.ts'

const PHOTO = 'data:image/webp;base64,AAAA'
const withPhoto = (title) => ({ title, lang: 'en', entries: [{ term: 'me', picture: PHOTO }] })
const storedRows = async () => (await openDB('lexicade-teacher')).getAll('records')

/** As a full disk does: the transaction is aborted when it commits, unless it only deletes. */
function refuseWrites() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  const { commit } = IDBTransaction.prototype
  return vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(function () {
    if (put.mock.contexts.some(({ transaction }) => transaction === this)) this.abort()
    else commit.call(this)
  })
}

afterEach(() => void vi.restoreAllMocks())

describe('storage', () => {
  test('a key writes one record, whatever else the library holds', async () => {
    const tab = await createBrowser().openTab()
    const [id] = ['A', 'B', 'C'].map((title) => tab.add(withPhoto(title)))
    await tab.records.flush()
    const put = vi.spyOn(IDBObjectStore.prototype, 'put')
    const drafts = openDraft(tab, id, blankList)
    drafts.edit({ ...drafts.draft.value, title: 'Ab' })
    await vi.waitFor(() => expect(put).toHaveBeenCalled())
    expect(put.mock.calls.map(([row]) => row.id)).toEqual([id])
    const rows = await storedRows()
    expect(rows.map(({ name }) => name)).toEqual(['item', 'item', 'item', 'picture'])
    expect(JSON.stringify(rows).split(PHOTO)).toHaveLength(2)
  })

  test('an editor stays on its own item when another is added', async () => {
    const tab = await createBrowser().openTab()
    const drafts = openDraft(tab, tab.add(listOf('A', 'a')), blankList)
    tab.add(listOf('B', 'b'))
    expect(drafts.draft.value.title).toBe('A')
  })

  test('what full storage refused is reported, and stored once there is room', async () => {
    const browser = createBrowser()
    const tab = await browser.openTab()
    const [kept, spare] = ['Kept', 'Spare'].map((title) => tab.add(listOf(title, 'a')))
    await tab.records.flush()
    const refusal = refuseWrites()
    tab.save(kept, listOf('Changed', 'a'))
    tab.remove([spare])
    await tab.records.flush()
    expect([tab.records.trouble.value, tab.records.hasUnsavedChanges.value]).toEqual([
      'unavailable',
      true,
    ])
    expect((await storedRows()).map(({ data }) => data.draft.title)).toEqual(['Kept'])
    refusal.mockRestore()
    expect(titlesIn(await browser.openTab())).toEqual(['Changed'])
    expect([tab.records.trouble.value, tab.records.hasUnsavedChanges.value]).toEqual([
      undefined,
      false,
    ])
  })

  test('with storage denied the library works in memory, and says so', async () => {
    const browser = createBrowser()
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError')
    })
    const tab = await browser.openTab()
    expect(tab.records.trouble.value).toBe('unavailable')
    tab.add(listOf('A', 'a'))
    await tab.records.flush()
    expect([titlesIn(tab), tab.records.hasUnsavedChanges.value]).toEqual([['A'], true])
  })

  test.each([
    ['newer', { version: 2 }],
    ['damaged', { data: 'nonsense' }],
  ])('a %s record is named, and left as it is with its pictures', async (notice, change) => {
    const browser = createBrowser()
    const first = await browser.openTab()
    first.add(withPhoto('A'))
    await first.records.flush()
    await (
      await openDB('lexicade-teacher')
    ).put('records', { ...(await storedRows())[0], ...change })
    const before = await storedRows()
    const tab = await browser.openTab()
    await tab.records.flush()
    expect([tab.notices, titlesIn(tab), await storedRows()]).toEqual([[notice], [], before])
  })
})

describe('two tabs', () => {
  async function twoTabs() {
    const browser = createBrowser()
    const first = await browser.openTab()
    const id = first.add(listOf('Shared', 'a'))
    const second = await browser.openTab()
    const expectBoth = (read, value) =>
      expect
        .poll(async () => (await browser.deliver(), [first, second].map(read)))
        .toEqual([value, value])
    return { browser, first, second, id, expectBoth }
  }

  test('see what each other adds, changes and deletes', async () => {
    const { first, second, id, expectBoth } = await twoTabs()
    const added = first.add(listOf('One', 'a'))
    second.save(id, listOf('Two', 'a'))
    await expectBoth(titlesIn, ['One', 'Two'])
    second.remove([added])
    await expectBoth(titlesIn, ['Two'])
    expect([first.notices, second.notices]).toEqual([[], []])
  })

  test('that change one item at once keep both versions, and say so', async () => {
    const { first, second, id, expectBoth } = await twoTabs()
    first.save(id, listOf('Shared', 'a', 'first'))
    second.save(id, listOf('Shared', 'a', 'second'))
    await expectBoth(titlesIn, ['Shared', 'Shared (other version)'])
    await expectBoth(
      ({ mine }) => mine.value.map(({ draft }) => draft.entries[1].term).sort(),
      ['first', 'second'],
    )
    await expectBoth(({ notices }) => notices, ['copied'])
  })

  test('keep an edit that crosses a deletion, and the codes that each entered', async () => {
    const { first, second, id, expectBoth } = await twoTabs()
    first.remove([id])
    second.save(id, listOf('Edited', 'a'))
    first.codes.update(() => 'Ana 6ZBE-15XY-CB')
    second.codes.update(() => 'Ben 6ZBE-15XY-CB')
    await expectBoth(titlesIn, ['Edited'])
    await expectBoth(({ codes }) => codes.state.value.match(/Ana|Ben/g).sort(), ['Ana', 'Ben'])
  })

  test.each([1, 2, 3, 4, 5])('lose no word, however their turns fall (seed %i)', async (seed) => {
    const { browser, first, second, id } = await twoTabs()
    const random = createRandom(seedRandom(seed))
    const terms = Array.from({ length: 25 }, (_, at) => `word ${at}`)
    for (const term of terms) {
      const tab = random.pick([first, second])
      const { draft } = tab.items.get(id)
      tab.save(id, { ...draft, entries: [...draft.entries, { term }] })
      if (random.int(0, 1)) await browser.deliver()
      if (random.int(0, 1)) await new Promise((resolve) => setImmediate(resolve))
    }
    await browser.openTab()
    const kept = (await storedRows()).flatMap(({ data }) => data.draft.entries)
    expect(kept.map(({ term }) => term)).toEqual(expect.arrayContaining(terms))
  })
})

describe('organising', () => {
  test('duplicating, merging and deleting are undone in turn, with own pictures', async () => {
    const browser = createBrowser()
    const tab = await browser.openTab()
    const organiser = createOrganiser(tab)
    const [a, b] = [tab.add(withPhoto('A')), tab.add(listOf('B', 'b'))]
    organiser.duplicate([b])
    organiser.merge([a, b])
    expect(titlesIn(tab)).toEqual(['A', 'A + B', 'B', 'B (copy)'])
    organiser.remove(tab.mine.value.map(({ id }) => id))
    await tab.records.flush()
    expect(await storedRows()).toEqual([])

    const seen = [1, 2, 3].map(() => (organiser.undo(), titlesIn(tab).join()))
    expect(seen).toEqual(['A,A + B,B,B (copy)', 'A,B,B (copy)', 'A,B'])
    expect((await browser.openTab()).findPlayable(a).material).toEqual(withPhoto('A'))
  })

  test('Undo never deletes a copy that has been edited', async () => {
    const tab = await createBrowser().openTab()
    const organiser = createOrganiser(tab)
    organiser.duplicate([tab.add(asking('?'))])
    tab.save(tab.mine.value[0].id, { ...asking('Changed?'), title: 'Mine' })
    organiser.undo()
    expect(titlesIn(tab)).toEqual(['Mine', 'Pets'])
  })
})
