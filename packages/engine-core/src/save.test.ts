import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { InputError } from './input-error.ts'
import { dropBackups, openSave } from './save.ts'
import { exportProgress, importProgress, parseProgress } from './transfer.ts'

const KEY = 'lexicade:chess:progress'
const format = {
  name: 'progress',
  version: 2,
  schema: v.object({ won: v.array(v.number()) }),
  migrations: { 1: (won) => ({ won }) },
  initial: () => ({ won: [] }),
  merge: (mine, theirs) => ({ won: [...new Set([...mine.won, ...theirs.won])] }),
}
const win = (level) => (data) => ({ won: [...data.won, level] })

function device(entries = {}) {
  const stored = new Map(Object.entries(entries))
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  }
  const notices = []
  const open = () =>
    openSave(format, { app: 'chess', storage, onNotice: (kind) => notices.push(kind) })
  return { stored, storage, notices, open }
}

function refuse() {
  throw new DOMException('No room', 'QuotaExceededError')
}

test('with room for the save but not its backup, nobody is told that it was lost', () => {
  const { open, storage, stored, notices } = device()
  storage.setItem = (key, text) => (key === KEY ? stored.set(key, text) : refuse())
  open().update(win(1))
  expect([open().state.value, notices]).toEqual([{ won: [1] }, []])
})

/** Like a browser's: it holds `quota` characters, and can list its keys. */
function limitedStorage(quota, entries = {}) {
  const stored = new Map(Object.entries(entries))
  return {
    get length() {
      return stored.size
    },
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if ([...new Map(stored).set(key, text).values()].join('').length > quota) refuse()
      stored.set(key, text)
    },
  }
}

test('a save is refused only when it would not fit with every backup gone, and then says so', () => {
  const theirs = '{"version":1,"data":"another game"}'
  fc.assert(
    fc.property(fc.integer({ min: 70, max: 250 }), (quota) => {
      const storage = limitedStorage(quota, {
        'lexicade:go:a': theirs,
        'lexicade:go:a:backup': theirs,
      })
      const save = openSave(format, { app: 'chess', storage, makeRoom: () => dropBackups(storage) })
      for (let level = 0; level < 40; level++) {
        save.update(win(level))
        const text = JSON.stringify({ version: 2, data: save.state.value })
        const fits = text.length + theirs.length <= quota
        expect([storage.getItem(KEY) === text, save.hasUnsavedChanges.value]).toEqual([fits, !fits])
      }
      expect(storage.getItem('lexicade:go:a')).toBe(theirs)
    }),
  )
})

test('the backup of a save that is cut short does not give way', () => {
  const storage = limitedStorage(99, { 'lexicade:go:a': '{"ver', 'lexicade:go:a:backup': '{}' })
  dropBackups(storage)
  expect(storage).toHaveLength(2)
})

test('a refused change is stored by a flush once there is room', () => {
  const storage = limitedStorage(40, { other: 'x'.repeat(40) })
  const save = openSave(format, { app: 'chess', storage })
  save.update(win(1))
  expect(save.trouble.value).toBe('unavailable')
  storage.removeItem('other')
  save.flush()
  expect([save.trouble.value, JSON.parse(storage.getItem(KEY)).data]).toEqual([
    undefined,
    { won: [1] },
  ])
})

test('a change is stored at once, with its version', () => {
  const { open, stored } = device()
  open().update(win(1))
  expect(JSON.parse(stored.get(KEY))).toEqual({ version: 2, data: { won: [1] } })
  expect(open().state.value).toEqual({ won: [1] })
})

test('an older version is migrated', () => {
  const { open } = device({ [KEY]: '{"version":1,"data":[4]}' })
  expect(open().state.value).toEqual({ won: [4] })
})

test('any damage is set aside, the last good save is used, and the player is told once', () => {
  const truncated = fc
    .nat(30)
    .map((length) => '{"version":2,"data":{"won":[1,2]}}'.slice(0, length))
  const misshapen = fc
    .jsonValue()
    .map((won) => JSON.stringify({ version: 2, data: { won: [[won]] } }))
  fc.assert(
    fc.property(fc.oneof(truncated, misshapen, fc.json(), fc.string()), (damage) => {
      const { open, stored, notices } = device()
      open().update(win(1))
      stored.set(KEY, damage)
      expect([open().state.value, open().state.value]).toEqual([{ won: [1] }, { won: [1] }])
      expect(JSON.parse(stored.get(`${KEY}:damaged`)).data).toBe(damage)
      expect(notices).toEqual(['restored'])
    }),
  )
})

test('with no good copy, play starts afresh and says so', () => {
  const { open, notices } = device({ [KEY]: '{"vers' })
  expect([open().state.value, notices]).toEqual([{ won: [] }, ['reset']])
})

test('a save from a newer version is never written over, even by a tab that was already open', () => {
  const newer = '{"version":3,"data":"future"}'
  const { open, stored, notices } = device()
  const early = open()
  stored.set(KEY, newer)
  for (const save of [early, open()]) save.update(win(1))
  expect([...stored]).toEqual([[KEY, newer]])
  expect([early.state.value, notices[0]]).toEqual([{ won: [1] }, 'newer'])
})

test.each([['setItem'], ['getItem', 'setItem']])(
  'play goes on when storage refuses %s',
  (...methods) => {
    const { open, storage, notices } = device()
    for (const method of methods) storage[method] = refuse
    const save = open()
    save.update(win(1))
    save.update(win(2))
    expect([save.state.value, new Set(notices)]).toEqual([
      { won: [1, 2] },
      new Set(['unavailable']),
    ])
  },
)

test('moves that could not be stored survive another tab’s write', () => {
  const { open, storage } = device()
  const [first, second] = [open(), open()]
  const full = vi.spyOn(storage, 'setItem').mockImplementation(refuse)
  first.update(win(1))
  full.mockRestore()
  second.update(win(2))
  first.update(win(3))
  expect(open().state.value).toEqual({ won: [1, 2, 3] })
})

test('two tabs never overwrite each other, in any order of play', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1)), (turns) => {
      const { open } = device()
      const tabs = [open(), open()]
      turns.forEach((tab, level) => tabs[tab].update(win(level)))
      expect(open().state.value.won).toEqual([...turns.keys()])
    }),
  )
})

test('only another tab’s write counts as a replacement', () => {
  const { open } = device()
  const [mine, theirs] = [open(), open()]
  const onReplace = vi.fn()
  mine.onReplace(onReplace)
  mine.update(win(1))
  mine.refresh()
  expect(onReplace).not.toHaveBeenCalled()
  theirs.update(win(2))
  mine.refresh()
  expect(onReplace).toHaveBeenCalledOnce()
})

describe('moving progress', () => {
  test('an import merges, from a file saved with a byte-order mark too', () => {
    const [phone, laptop] = [device().open(), device().open()]
    phone.update(win(1))
    laptop.update(win(2))
    const file = `\uFEFF${JSON.stringify(exportProgress('chess', [phone]), null, 2)}\r\n`
    importProgress('chess', [laptop], parseProgress(file))
    expect(laptop.state.value).toEqual({ won: [2, 1] })
  })

  test.each([
    [{ app: 'draughts', saves: {} }, 'another game'],
    [{ app: 'chess', saves: {} }, 'no progress'],
    [{ app: 'chess', saves: { progress: { version: 9, data: 0 } } }, 'newer version'],
    [{ app: 'chess', saves: { progress: { version: 2, data: 0 } } }, 'damaged'],
  ])('%j is refused with its cause', (progress, cause) => {
    expect(() => importProgress('chess', [device().open()], progress)).toThrow(cause)
  })

  test('no file can harm what is there', () => {
    const wrapped = fc
      .jsonValue()
      .map((progress) => JSON.stringify({ app: 'chess', saves: { progress } }))
    fc.assert(
      fc.property(fc.oneof(wrapped, fc.json(), fc.string()), (file) => {
        const save = device().open()
        save.update(win(1))
        expect(() => importProgress('chess', [save], parseProgress(file))).toThrow(InputError)
        expect(save.state.value).toEqual({ won: [1] })
      }),
    )
  })
})
