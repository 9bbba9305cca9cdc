// oxlint-disable-next-line import/no-unassigned-import -- It provides IndexedDB's globals.
import 'fake-indexeddb/auto'
import type { Lesson } from '@lexicade/word-data/lesson'
import type { WordList } from '@lexicade/word-data/word-list'
import { IDBFactory } from 'fake-indexeddb'
import { createRecords, type RecordNotice } from '../storage/records.ts'
import { createLibrary, type Library } from './library.ts'

export const asking = (prompt: string): Lesson => ({
  title: 'Pets',
  questions: [{ prompt, choices: ['a', 'b'], correct: [0] }],
})

export const listOf = (title: string, ...terms: string[]): WordList => ({
  title,
  lang: 'en',
  entries: terms.map((term) => ({ term })),
})

export const titlesIn = ({ mine }: Library): string[] =>
  mine.value.map(({ draft }) => draft.title).sort()

export interface TestBrowser {
  /** Opens the site in a tab, once the other tabs' writes are done. */
  openTab(): Promise<Library & { notices: RecordNotice[] }>
  /** Waits for every write, then hands out the messages between tabs. Until then they are held. */
  deliver(): Promise<void>
}

/** A browser with empty storage. */
export function createBrowser(): TestBrowser {
  globalThis.indexedDB = new IDBFactory()
  const tabs: { library: Library; inbox: EventTarget }[] = []
  const held: (() => void)[] = []
  const flush = (): Promise<unknown> =>
    Promise.all(tabs.map(({ library }) => library.records.flush()))
  let time = 0

  return {
    async openTab() {
      await flush()
      const inbox = new EventTarget()
      const records = createRecords({
        addEventListener: inbox.addEventListener.bind(inbox),
        postMessage(data) {
          for (const other of tabs.filter((tab) => tab.inbox !== inbox)) {
            held.push(() => other.inbox.dispatchEvent(new MessageEvent('message', { data })))
          }
        },
      })
      const notices: RecordNotice[] = []
      records.onNotice((notice) => notices.push(notice))
      const library = createLibrary(records, () => ++time)
      tabs.push({ library, inbox })
      await library.load()
      return { ...library, notices }
    },
    async deliver() {
      await flush()
      for (const send of held.splice(0)) send()
    },
  }
}
