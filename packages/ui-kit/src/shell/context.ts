import type { Player } from '@lexicade/audio/player'
import type { HostPage } from '@lexicade/engine-core/host'
import type { QualityChoice } from '@lexicade/engine-core/quality'
import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import type { Progress } from '@lexicade/engine-core/transfer'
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
  /** Absolute, or relative to the top of the site; empty for none. The page's directory comes first. */
  portalUrl: string
  /** The same, for the teachers' site. */
  teacherUrl?: string
}

/** What the dialogs that move a page's saves to another device call them. */
export interface TransferWording {
  title: string
  /** What moves, and what does not. */
  about: string
  /** Such as `progress`, which "… added" and "Add this …?" are made from. */
  noun: string
  /** The other games on this origin move too. */
  includesOtherGames?: boolean
  /** For a page that keeps its work somewhere other than in saves. */
  source?: TransferSource
}

/** Moves a page's work in place of its saves. */
export interface TransferSource {
  /** The largest file that is opened. */
  maxFileBytes: number
  read(): Progress
  /** Resolves once storage has taken or refused it. Bad input rejects with an `InputError`. */
  add(progress: Progress): Promise<void>
}

/** What every page gets around its own content. */
export interface Shell<Cue extends string = never> extends HostPage {
  site: Site
  transfer: TransferWording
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
  /** Opens a save, keeps it in step with other tabs, and includes it when progress moves. */
  openSave<T>(format: SaveFormat<T>): Save<T>
  saves: readonly Save<unknown>[]
  /**
   * For a page with no game host: gives `follow` the address's fragment, now and whenever it changes,
   * through `tryOrExplain`. Resolves once the present fragment has been followed.
   */
  followLinks(follow: (fragment: string) => void | Promise<void>): Promise<void>
}

export const ShellContext = createContext<Shell | undefined>(undefined)

export function useShell<Cue extends string = never>(): Shell<Cue> {
  const shell = useContext(ShellContext)
  if (!shell) throw new Error('This component must be shown through shell.mount or shell.dialogs.')
  return shell as Shell<Cue>
}
