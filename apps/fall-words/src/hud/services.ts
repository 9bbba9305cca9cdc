import type { Signal } from '@preact/signals'
import type { Game } from '../play/game.ts'
import type { LateDictionary } from '../play/word-list.ts'
import type { Saves } from '../save.ts'
import type { PageBox } from '../view/camera.ts'

/** What the screens work with. Each picks the parts that it uses. */
export interface Services {
  game: Game
  saves: Saves
  dictionary: LateDictionary
  /** The screens write it, and the view and the gestures read it. */
  page: Signal<PageBox>
  screens: Screens
}

/** Ways to the screens that load on demand. */
export interface Screens {
  showLevels(): Promise<void>
  showResult(): Promise<void>
  showStory(): Promise<void>
  showHelp(): Promise<void>
  showEditor(): Promise<void>
  /** Opens one of the game's own levels from anywhere; by default, the one last played. */
  showLevel(index?: number): void
}
