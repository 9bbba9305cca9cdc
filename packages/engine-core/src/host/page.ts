import type { ReadonlySignal } from '@preact/signals'
import type { IsoDate } from '../calendar.ts'
import type { Dispose } from '../listen.ts'
import type { Summary } from '../summary-format.ts'

/** What a history entry remembers, beside its address. */
export interface EntryNote {
  key?: string
  askedOn?: IsoDate
}

/** The address bar and the browser's history. */
export interface Navigation {
  /** Goes on to a new screen, from which Back returns. The present address is only replaced. */
  push(fragment: string, note?: EntryNote): void
  replace(fragment: string, note?: EntryNote): void
  /** Hears the present address at once, and then each that the player goes to. */
  follow(listener: (fragment: string, note: EntryNote) => void): Dispose
}

/** What the host needs of its page. The kit's shell is one. */
export interface HostPage {
  navigation: Navigation
  dialogs: { closeAll(): void }
  messages: { toast(text: string): void }
  /** The player's date. It follows midnight, clock changes and travel. */
  today: ReadonlySignal<IsoDate>
  /** Runs `work`. An `InputError` is shown under `title`, and a failed download offers Retry. */
  tryOrExplain(work: () => unknown, title?: string): Promise<void>
  /** Keeps the portal told of `summarise()`, which runs again whenever a signal in it changes. */
  publishSummary(summarise: () => Summary): Dispose
}
