import { parseProgress } from '@lexicade/engine-core/transfer'
import { describe, expect, test } from 'vitest'
import backupV1 from '../fixtures/library-v1.json' with { type: 'json' }
import backupV2 from '../fixtures/library-v2.json' with { type: 'json' }
import cleared from '../fixtures/teacher-cleared-codes-v1.json' with { type: 'json' }
import codes from '../fixtures/teacher-codes-v1.json' with { type: 'json' }
import lastBackup from '../fixtures/teacher-last-backup-v1.json' with { type: 'json' }
import lessons from '../fixtures/teacher-lessons-v1.json' with { type: 'json' }
import marked from '../fixtures/teacher-marked-lessons-v1.json' with { type: 'json' }
import { exportBackup, restoreBackup } from './backup.ts'
import { deletePupils, saveClass } from './classes.ts'
import { collect } from './collect.ts'
import { deleteOldCodes, migrate } from './migration.ts'
import { asking, createBrowser, listOf, titlesIn } from './test-bed.ts'
import { rememberShared } from './versions.ts'

const [pets] = lessons.data
const CODE = '6ZBE-15XY-CB'
const OLD_SAVES = {
  'teacher-lessons': lessons,
  'teacher-marked-lessons': { ...marked, data: [...marked.data, asking('Marked?')] },
  'teacher-codes': codes,
  'teacher-cleared-codes': cleared,
}

const contentsOf = (library) => exportBackup(library).saves.library.data
const namesIn = ({ pupils }) => Array.from(pupils.all.value.values(), ({ name }) => name).sort()
const OLD_CONTENTS = {
  items: [{ id: pets.id, editedAt: pets.editedAt, draft: pets.draft }],
  pictures: [],
  versions: expect.arrayContaining([...pets.shared, asking('Marked?')]),
  // With spaces, a code can be recognised only once its lesson is here.
  codes: 'Ben 6zbe 15xy cb',
}

/** A browser that used the old page. `write` is what a cached copy of that page does later. */
function usedBrowser() {
  const saves = new Map()
  const storage = {
    getItem: (key) => saves.get(key) ?? null,
    setItem: (key, text) => saves.set(key, text),
    removeItem: (key) => saves.delete(key),
  }
  const write = (name, data) =>
    saves.set(`lexicade:wordwalk:${name}`, JSON.stringify({ version: 1, data }))
  for (const [name, { data }] of Object.entries(OLD_SAVES)) write(name, data)
  write('teacher-last-backup', lastBackup.data)
  const browser = createBrowser()
  async function visit() {
    const tab = await browser.openTab()
    migrate(tab, storage)
    return tab
  }
  return { saves, storage, browser, write, visit }
}

const retitled = (title) => [{ ...pets, draft: { ...pets.draft, title } }]

describe('the old page’s saves', () => {
  test('arrive whole and once, and stay where they were', async () => {
    const { saves, browser, visit } = usedBrowser()
    const before = new Map(saves)
    await visit()
    await visit()
    const tab = await browser.openTab()
    expect(contentsOf(tab)).toMatchObject(OLD_CONTENTS)
    expect([namesIn(tab), tab.results.size.value]).toEqual([['Amira'], 1])
    expect([tab.lastBackup.state.value, saves]).toEqual([lastBackup.data, before])
  })

  test('arrive once when two tabs open together', async () => {
    const { storage, browser } = usedBrowser()
    for (const tab of [await browser.openTab(), await browser.openTab()]) migrate(tab, storage)
    const tab = await browser.openTab()
    expect([contentsOf(tab).items, namesIn(tab)]).toEqual([OLD_CONTENTS.items, ['Amira']])
  })

  test('come from their spare copy when they are damaged', async () => {
    const { saves, visit } = usedBrowser()
    const key = 'lexicade:wordwalk:teacher-lessons'
    saves.set(`${key}:backup`, saves.get(key)).set(key, '{"vers')
    expect(titlesIn(await visit())).toEqual(['Pets'])
  })

  test('do not bring back what was deleted, even when the old page writes again', async () => {
    const { write, visit, storage, saves } = usedBrowser()
    const tab = await visit()
    tab.remove([pets.id])
    deletePupils(tab, [...tab.pupils.all.value.keys()])
    expect(namesIn(await visit())).toEqual([])
    deleteOldCodes(storage)
    expect([...saves.values()].join()).not.toContain('Amira')
    write('teacher-lessons', [pets, { ...retitled('New')[0], id: 'my-2' }])
    write('teacher-codes', `${codes.data}\nCy ${CODE}`)
    const later = await visit()
    expect([titlesIn(later), namesIn(later)]).toEqual([['New'], ['Cy']])
  })

  test('pass on later edits, beside any that were made here', async () => {
    const { write, visit } = usedBrowser()
    await visit()
    write('teacher-lessons', retitled('There'))
    const tab = await visit()
    expect(titlesIn(tab)).toEqual(['There'])
    tab.save(pets.id, { ...pets.draft, title: 'Here' })
    for (const title of ['There again', 'There at last']) {
      write('teacher-lessons', retitled(title))
      expect(titlesIn(await visit())).toEqual(['Here', title])
    }
  })
})

describe('a backup', () => {
  test('of the old page restores whole, and adds nothing the second time', async () => {
    const tab = await createBrowser().openTab()
    for (const _time of [1, 2]) {
      restoreBackup(tab, { app: 'wordwalk', saves: OLD_SAVES })
      expect(contentsOf(tab)).toMatchObject(OLD_CONTENTS)
      expect(namesIn(tab)).toEqual(['Amira'])
    }
  })

  test('restores whole in another browser, with own pictures, twins and the longest entry', async () => {
    const tab = await createBrowser().openTab()
    const entry = {
      term: 't'.repeat(300),
      meaning: 'm'.repeat(600),
      picture: 'data:image/png;base64,AA',
    }
    const material = { title: 'Long', lang: 'en', intro: 'Read me', entries: [entry] }
    const [id] = [material, material, asking('?')].map(tab.add)
    rememberShared(tab, { isReady: false, material })
    saveClass(tab, 'class-1', '7B', [{ name: 'Ana' }])
    await collect(tab, `Ana ${CODE}\nBen ${CODE}`)
    await tab.records.flush()
    const file = JSON.stringify(exportBackup(tab))

    const other = createBrowser()
    restoreBackup(await other.openTab(), parseProgress(file))
    const restored = await other.openTab()
    expect(contentsOf(restored)).toEqual(contentsOf(tab))
    expect(restored.findPlayable(id).material).toEqual(material)
  })

  test('of version 1 restores whole, and its drafts find their pictures', async () => {
    const tab = await createBrowser().openTab()
    restoreBackup(tab, { app: 'teacher', saves: { library: backupV1 } })
    const { items, pictures, versions } = backupV1.data
    expect(contentsOf(tab)).toMatchObject({ items, pictures, versions })
    expect(namesIn(tab)).toEqual(['Amira', 'Ben'])
  })

  test('of version 2 restores whole', async () => {
    const tab = await createBrowser().openTab()
    restoreBackup(tab, { app: 'teacher', saves: { library: backupV2 } })
    expect(contentsOf(tab)).toEqual(backupV2.data)
  })

  test('keeps both sides of an item that differs', async () => {
    const tab = await createBrowser().openTab()
    const id = tab.add(listOf('Then', 'a'))
    const backup = exportBackup(tab)
    tab.save(id, listOf('Now', 'a'))
    restoreBackup(tab, backup)
    restoreBackup(tab, backup)
    expect(titlesIn(tab)).toEqual(['Now', 'Then'])
  })

  test.each([
    [{ app: 'bookworm', saves: { progress: {} } }, 'a game’s progress'],
    [{ app: 'teacher', saves: { library: { version: 3, data: {} } } }, 'newer version'],
    [
      { app: 'wordwalk', saves: { ...OLD_SAVES, 'teacher-codes': { version: 1, data: 5 } } },
      'damaged',
    ],
  ])('that cannot be read changes nothing (%#)', async (progress, cause) => {
    const tab = await createBrowser().openTab()
    expect(() => restoreBackup(tab, progress)).toThrow(cause)
    expect(titlesIn(tab)).toEqual([])
  })
})
