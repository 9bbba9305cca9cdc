import { isMissingWebGl, type SceneOptions } from '@lexicade/ui-kit/game'
import type { Game } from '../game.ts'
import type { Tile } from '../rules/round-state.ts'
import { showFlatBoard } from './flat/flat-board.tsx'
import type { Layout } from './layout.ts'
import { loadTypeface } from './typeface.ts'

/** What input needs of whichever board is showing. */
export interface Scene {
  pick(pointer: PointerEvent): Tile | undefined
  press(tile: Tile, isDown: boolean): void
}

/**
 * Shows the flat board at once, and the 3D one in its place when that has arrived. Without WebGL 2,
 * or if the download fails, the flat board stays.
 */
export function showScene(options: SceneOptions<Game, Layout>): Scene {
  const arriving = Promise.all([import('./scene.ts'), loadTypeface()]).catch(() => undefined)
  const flat = showFlatBoard(options)
  let solid: Scene | undefined

  options.dress(async (pause) => {
    const [code, typeface] = (await arriving) ?? []
    if (!code || !typeface) return
    try {
      solid = await code.showSolidBoard({ ...options, typeface, pause })
    } catch (error) {
      if (isMissingWebGl(error)) return
      throw error
    }
    await flat.fadeAway()
  })

  return {
    pick: (pointer) => (solid ?? flat).pick(pointer),
    press(tile, isDown) {
      flat.press(tile, isDown)
      solid?.press(tile, isDown)
    },
  }
}
