import { createPlayer, type Player } from '@lexicade/audio/player'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { mountMeasured } from './boxes.ts'
import type { Shell, Site } from './context.ts'
import { createDresser, type Dress } from './dressing.ts'
import { showReady } from './page-state.ts'
import { startShell } from './shell.tsx'

export { isMissingWebGl } from './errors.ts'

export interface HudProps<Game, Layout> {
  game: Game
  /** Reports where CSS has left room for the scene: at once, and after every change. */
  onLayout(layout: Layout): void
}

export interface SceneOptions<Game, Layout> extends Pick<Shell, 'quality' | 'reducedMotion'> {
  container: HTMLElement
  game: Game
  layout: ReadonlySignal<Layout>
  dress: Dress
}

interface GameParts<Cue extends string, Game, Layout, Scene> {
  site: Site
  soundBank: Parameters<typeof createPlayer<Cue>>[0]
  createGame(shell: Shell<NoInfer<Cue>>): Promise<Game>
  Hud(props: HudProps<Game, Layout>): VNode
  /** The scene is a file of its own, so that the content downloads while three is still arriving. */
  loadScene(): Promise<{ showScene(options: SceneOptions<Game, Layout>): Scene | Promise<Scene> }>
  listenForInput(game: Game, scene: Scene): unknown
  playSounds(game: Game, audio: Player<NoInfer<Cue>>): unknown
  announcePlay(game: Game, messages: Shell['messages']): unknown
}

/** Starts a game's page, with its parts in the order that they need each other. */
export function startGame<Cue extends string, Game, Layout, Scene>(
  parts: GameParts<Cue, Game, Layout, Scene>,
): Promise<void> {
  const { site, soundBank, Hud } = parts
  return startShell({ site, audio: createPlayer(soundBank) }, async (shell) => {
    const { stageElement: container, quality, reducedMotion } = shell
    const dress = createDresser(shell.ready)

    /** The HUD is laid out while the scene is still on its way. */
    async function showHud(): Promise<{ game: Game; layout: ReadonlySignal<Layout> }> {
      const game = await parts.createGame(shell)
      const hud = (report: (layout: Layout) => void): VNode => <Hud game={game} onLayout={report} />
      return { game, layout: await mountMeasured(shell, hud) }
    }

    const [{ game, layout }, { showScene }] = await Promise.all([showHud(), parts.loadScene()])
    const scene = await showScene({ container, quality, reducedMotion, game, layout, dress })
    parts.listenForInput(game, scene)
    parts.playSounds(game, shell.audio)
    parts.announcePlay(game, shell.messages)
    // At once, so that the first frame is not spent behind the loading screen.
    showReady()
  })
}
