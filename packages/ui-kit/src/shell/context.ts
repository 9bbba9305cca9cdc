import type { Player } from '@lexicade/audio/player'
import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { Dispose } from '@lexicade/engine-core/listen'
import type { QualityChoice } from '@lexicade/engine-core/quality'
import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import type { Summary } from '@lexicade/engine-core/summary'
import type { ReadonlySignal } from '@preact/signals'
import { createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Settings } from '../settings/settings.ts'
import type { Dialogs } from './dialogs.ts'
import type { Messages } from './messages.ts'

export interface Site {
  /** Names the saves: `lexicade:<id>:…`. */
  id: string
  title: string
  version: string
  /** Absolute, or relative to the top of the site. */
  portalUrl: string
}

/** What every game needs around its play. `main.ts` hands each part to the code that uses it. */
export interface Shell<Cue extends string = never> {
  site: Site
  /** Resolves just after the page is ready, which is the time to download what can wait. */
  ready: Promise<void>
  /** The address of a file in this site, from any of its pages. */
  urlOf(path: string): string
  /** Fills the window, behind the HUD. Give it to `createStage`. */
  stageElement: HTMLElement
  /** Shows the HUD, or a page's whole content. */
  mount(content: VNode): void
  dialogs: Dialogs
  messages: Messages
  audio: Player<Cue>
  settings: Store<Settings>
  /** The setting, unless `?quality=` pins a tier. */
  quality: ReadonlySignal<QualityChoice>
  reducedMotion: ReadonlySignal<boolean>
  /** The player's date. It follows midnight, clock changes and travel. */
  today: ReadonlySignal<IsoDate>
  /** Opens a save, keeps it in step with other tabs, and includes it when progress moves. */
  openSave<T>(format: SaveFormat<T>): Save<T>
  saves: readonly Save<unknown>[]
  /** Keeps the portal told of `summarise()`, which runs again whenever a signal in it changes. */
  publishSummary(summarise: () => Summary): Dispose
  /**
   * Gives `follow` the address's fragment, now and whenever it changes. An `InputError` from it is
   * shown to the player. Resolves once the present fragment has been followed.
   */
  followLinks(follow: (fragment: string) => void | Promise<void>): Promise<void>
}

export const ShellContext = createContext<Shell | undefined>(undefined)

export function useShell(): Shell {
  const shell = useContext(ShellContext)
  if (!shell) throw new Error('This component must be shown through shell.mount or shell.dialogs.')
  return shell
}
