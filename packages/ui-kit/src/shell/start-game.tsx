import { createPlayer, type Player } from '@lexicade/audio/player'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { mountMeasured } from './boxes.ts'
import type { Shell, Site } from './context.ts'
import { startShell } from './shell.tsx'

export interface HudProps<Game, Layout> {
  game: Game
  /** Reports where CSS has left room for the scene: at once, and after every change. */
  onLayout(layout: Layout): void
}

export interface SceneOptions<Game, Layout> extends Pick<Shell, 'quality' | 'reducedMotion'> {
  container: HTMLElement
  game: Game
  layout: ReadonlySignal<Layout>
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
    const [game, { showScene }] = await Promise.all([parts.createGame(shell), parts.loadScene()])
    const layout = await mountMeasured<Layout>(shell, (report) => (
      <Hud game={game} onLayout={report} />
    ))
    parts.listenForInput(game, await showScene({ container, quality, reducedMotion, game, layout }))
    parts.playSounds(game, shell.audio)
    parts.announcePlay(game, shell.messages)
  })
}
