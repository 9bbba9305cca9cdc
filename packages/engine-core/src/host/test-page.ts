import { effect, signal, type Signal } from '@preact/signals'
import { InputError } from '../input-error.ts'
import { createEmitter } from '../listen.ts'
import { openSave, type Save, type SaveFormat } from '../save.ts'
import type { Summary } from '../summary.ts'
import type { EntryNote, HostPage } from './page.ts'

type Entry = [fragment: string, note: EntryNote]

export interface TestPage extends HostPage {
  today: Signal<string>
  messages: Record<'toast' | 'notice', (text: string) => void>
  openSave<T>(format: SaveFormat<T>): Save<T>
  /** Give both to a new page to reload this one, or `storage` alone to open a second tab. */
  storage: Map<string, string>
  history: Entry[]
  /** Every message and refusal, in order. */
  told: string[]
  summary: Summary
  /** Follows a link, or with none goes Back. */
  go(fragment?: string): Promise<void>
}

/** A page with no browser, for testing a game on its host. */
export function createTestPage({
  storage = new Map(),
  history = [['', {}]],
}: Partial<Pick<TestPage, 'storage' | 'history'>> = {}): TestPage {
  const arrivals = createEmitter()
  const getItem = (key: string): string | null => storage.get(key) ?? null
  const tell = (text: string): void => void page.told.push(text)
  const replace = (fragment: string, note = {}): void =>
    void history.splice(-1, 1, [fragment, note])
  let working = Promise.resolve()

  async function tryOrExplain(work: () => unknown): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      tell(error.message)
    }
  }

  const page: TestPage = {
    storage,
    history,
    told: [],
    summary: {},
    today: signal('2026-12-25'),
    dialogs: { closeAll() {} },
    messages: { toast: tell, notice: tell },
    tryOrExplain: (work) => (working = tryOrExplain(work)),
    publishSummary: (summarise) => effect(() => void (page.summary = summarise())),
    openSave: (format) =>
      openSave(format, { app: 'test', storage: { getItem, setItem: storage.set.bind(storage) } }),
    navigation: {
      replace,
      push: (fragment, note = {}) =>
        fragment === history.at(-1)?.[0] ? replace(fragment, note) : history.push([fragment, note]),
      follow(listener) {
        const arrive = (): void => listener(...(history.at(-1) ?? ['', {}]))
        arrive()
        return arrivals.on(arrive)
      },
    },
    go(fragment) {
      if (fragment === undefined) history.pop()
      else history.push([fragment, {}])
      arrivals.emit()
      return working
    },
  }
  return page
}
