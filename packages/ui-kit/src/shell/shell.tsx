import type { Player } from '@lexicade/audio/player'
import { pinnedTier } from '@lexicade/engine-core/quality'
import { summaryFormat } from '@lexicade/engine-core/summary-format'
import { computed, effect, signal, untracked } from '@preact/signals'
import { render, type VNode } from 'preact'
import { downloadProgress } from '../settings/download-progress.ts'
import { settingsFormat } from '../settings/settings.ts'
import type { Shell, Site, TransferWording } from './context.ts'
import { createDialogs } from './dialogs.ts'
import { watchMedia, watchToday } from './environment.ts'
import { onOwnError } from './errors.ts'
import { tryOrExplain } from './explain.tsx'
import { keepFocus } from './focus.ts'
import { Layers } from './layers.tsx'
import { clearFragment, createLinkFollower, withIndex } from './links.tsx'
import { createMessages } from './messages.ts'
import { createNavigation } from './navigation.ts'
import { keepOffline } from './offline.ts'
import { hasFailed, showFailure, showReady } from './page-state.ts'
import { createSaves } from './saves.ts'
import { guardSecondTaps } from './tap-guard.ts'
import '../styles/base.css'
import './shell.css'

export interface ShellOptions<Cue extends string> {
  site: Site
  audio?: Player<Cue>
  /** A `game` fills the window and never scrolls. A `document` is an ordinary page. */
  layout?: 'game' | 'document'
  /** The way from this page to the top of its site, such as `../`. */
  top?: string
  /** For a page whose saves are not a game's progress. */
  transfer?: TransferWording
}

const ignore = (): void => {}
const silence: Player<string> = {
  play: ignore,
  sustain: ignore,
  setLevels: ignore,
  setMusicScene: ignore,
  start: ignore,
  dispose: ignore,
}

function appendElement(parent: Element, tag: string, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }))
}

function createShell<Cue extends string>(
  options: ShellOptions<Cue>,
  ready: Promise<void>,
): Shell<Cue> {
  const { site, audio = silence, layout = 'game', top = './' } = options
  const root = appendElement(document.body, layout === 'game' ? 'main' : 'div', `lx-${layout}`)
  document.documentElement.dataset.layout = layout
  // A translator swaps text nodes for its own, and Preact would go on updating the detached ones.
  root.translate = false
  const content = signal<VNode | undefined>(undefined)
  const dialogs = createDialogs()
  const navigation = createNavigation(dialogs)
  const messages = createMessages()
  const { openSave, saves } = createSaves(site.id, messages.notice)
  const settings = openSave(settingsFormat)
  const prefersReducedMotion = watchMedia('(prefers-reduced-motion: reduce)')

  const shell: Shell<Cue> = {
    site,
    ready,
    audio,
    dialogs,
    messages,
    settings,
    saves,
    openSave,
    navigation,
    transfer: options.transfer ?? {
      title: 'Move my progress',
      about: `This moves your progress in ${site.title}.`,
      noun: 'progress',
      includesOtherGames: true,
    },
    tryOrExplain: (work, title) => tryOrExplain(dialogs, work, title),
    stageElement: appendElement(root, 'div', 'lx-stage'),
    urlOf: (path) => withIndex(new URL(path, new URL(top, location.href)).href),
    mount: (next) => void (content.value = next),
    quality: computed(() => pinnedTier(location.search) ?? settings.state.value.quality),
    reducedMotion: computed(() => prefersReducedMotion.value || settings.state.value.reduceMotion),
    today: watchToday(),
    followLinks: createLinkFollower(dialogs, navigation),
    publishSummary(summarise) {
      const deviceSaves = saves.flatMap(({ format }) => (format.merge ? [] : format.name))
      const save = openSave(summaryFormat)
      return effect(() => {
        const next = { ...summarise(), deviceSaves }
        const isSame = (last: unknown): boolean => JSON.stringify(last) === JSON.stringify(next)
        untracked(() => save.update((last) => (isSame(last) ? last : next)))
      })
    },
  }
  render(<Layers shell={shell} content={content} />, appendElement(root, 'div', 'lx-hud'))
  guardSecondTaps(root)
  keepFocus(root, layout === 'game')
  return shell
}

function applySettings({ audio, settings, dialogs, reducedMotion }: Shell): void {
  effect(() => audio.setLevels(settings.state.value))
  effect(() => audio.setMusicScene(dialogs.isOpen.value ? 'background' : 'play'))
  effect(() => {
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full'
  })
  effect(() => void document.documentElement.toggleAttribute('data-dialog', dialogs.isOpen.value))
}

async function receiveProgress(shell: Shell, fragment: string): Promise<void> {
  if (!fragment.startsWith('#progress=')) return
  if (location.hash === fragment) clearFragment()
  await shell.ready
  const { offerProgressLink } = await import('../settings/progress-offer.tsx')
  await offerProgressLink(shell, fragment)
}

/**
 * Runs a page: `setup` builds it, and once that resolves the page is `ready`. Any error of the site's
 * own that nothing catches, then or later, becomes a readable message with a way to retry.
 */
export async function startShell<Cue extends string = never>(
  options: ShellOptions<Cue>,
  setup: (shell: Shell<Cue>) => void | Promise<void>,
): Promise<void> {
  // The loading screen has already refused this browser, or missed a file.
  if (hasFailed()) return
  let download = ignore
  const stop = (error: unknown): void => showFailure(error, download)
  onOwnError(stop)
  try {
    let tellReady = ignore
    const shell = createShell(options, new Promise((resolve) => (tellReady = resolve)))
    download = () => downloadProgress(shell)
    void shell.ready.then(() => shell.audio.start())
    applySettings(shell)
    // First, so that a progress link is taken out of the address before a game writes its own.
    void shell.followLinks((fragment) => receiveProgress(shell, fragment))
    await setup(shell)
    // Lets Preact render what `setup` mounted.
    await new Promise((resolve) => setTimeout(resolve))
    showReady()
    // In a later task, so that the page is seen to be ready before anything more downloads.
    setTimeout(tellReady)
    keepOffline(shell.urlOf('sw.js'))
    navigator.serviceWorker?.ready
      .then(() => import('../arcade/keep-portal.ts'))
      .then(({ keepPortalOffline }) => keepPortalOffline(shell))
      .catch(ignore)
  } catch (error) {
    console.error(error)
    stop(error)
  }
}
