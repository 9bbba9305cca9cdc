import { fillPath } from '@lexicade/engine-core/painting'
import { signal } from '@preact/signals'
import { Color, type Mesh } from 'three'
import { TRAIT_DRAWINGS } from '../../content/adventure/drawings.ts'
import type { Page, Trait } from '../../content/adventure/page.ts'
import { asPageRound, isPower, type PageTile } from '../../rules/adventure/page-state.ts'
import { resolve } from '../../rules/adventure/resolve.ts'
import { CELLS } from '../../rules/board.ts'
import type { Painter } from '../atlas.ts'
import type { TileSkin } from '../board-view.ts'
import { RENDER_ORDER, xOf, yOf, type Framing } from '../camera.ts'
import { createSprites, type DrawSprite } from '../sprites.ts'
import { lookOfKind, type TileLook } from '../tile-bodies.ts'
import { spriteOn } from '../tile-faces.ts'
import { TILE_DEPTH } from '../tile-geometry.ts'
import type { TileViews } from '../tile-views.ts'

const stained = (colour: string, isDark?: boolean): TileLook => ({
  body: 'oak',
  colour: new Color(colour),
  isDark,
})

const LOOKS: Partial<Record<Trait, TileLook>> = {
  lock: stained('#5a7098'),
  stone: stained('#4a586e'),
  ice: stained('#70d0ff'),
  ink: stained('#ffffff', true),
  wave: stained('#2080ff'),
  cracker: stained('#a02090'),
  comet: stained('#4030e0'),
}

export interface PageTiles {
  mesh: Mesh
  skin: TileSkin
  /** Until it is called again, shows these in place of the tiles that have their ids. */
  disguise(tiles: readonly PageTile[]): void
  fit(framing: Framing): void
  update(time: number): void
  addSprites(draw: DrawSprite): void
}

/** The look of a page's special tiles. Their pictures lie under the letters and the line. */
export function createPageTiles(page: Page, tiles: TileViews): PageTiles {
  const painters = Object.entries(TRAIT_DRAWINGS).map(([name, shapes]): [string, Painter] => [
    name,
    (context) => shapes.forEach(([path, colour]) => fillPath(context, colour, path)),
  ])
  const faces = createSprites(painters, RENDER_ORDER.tileFaces)
  const disguises = signal<readonly PageTile[]>([])

  return {
    mesh: faces.mesh,
    skin: {
      tilesOf: (state) =>
        asPageRound(state).board.map((tile) =>
          tile.trait === 'gap'
            ? undefined
            : (disguises.value.find(({ id }) => id === tile.id) ?? tile),
        ),
      lookOf: (tile: PageTile) => (tile.trait && LOOKS[tile.trait]) ?? lookOfKind(tile),
      faceOf: ({ letter, kind, trait }: PageTile) => [letter, kind, trait].join(),
      settle: (state, path) => resolve(page, asPageRound(state), path).remains,
    },
    disguise: (shown) => void (disguises.value = shown),
    fit: faces.fit,
    update(time) {
      faces.redraw((draw) => {
        for (const view of tiles.all()) {
          const { trait, id }: PageTile = view.tile
          const throb = isPower(trait) ? 0.035 * Math.sin(time * 4 + id) : 0
          if (trait)
            draw(trait, { ...spriteOn(view, 0, 0, 1 + throb), z: view.z + view.lift + 0.005 })
        }
      })
    },
    addSprites(draw) {
      // A gilt pattern on the card, which shows wherever there is no tile.
      for (const cell of CELLS) {
        const at = { x: xOf(cell), y: yOf(cell) - 0.06, z: -TILE_DEPTH + 0.04 }
        draw('sparkle', { ...at, size: cell % 2 ? 0.2 : 0.4, colour: 0xf3c35c, opacity: 0.3 })
      }
      for (const view of tiles.all()) {
        const { locked }: PageTile = view.tile
        if (locked)
          draw(`dark-${locked}`, { ...spriteOn(view, 0, -0.11, 0.62), crop: 0.56, opacity: 0.8 })
      }
    },
  }
}
