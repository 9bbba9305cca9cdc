import { MathUtils, NoColorSpace, type Texture } from 'three'
import { paintSurface } from './surfaces.ts'

/** Each sprite is drawn in a square this wide, centred on the origin. */
const DRAWING_SIZE = 100
const CELL_PX = { min: 64, max: 192, step: 16 }
/** A lifted tile is nearer, and so larger. */
const OVERSIZE = 1.1

export type Painter = (context: CanvasRenderingContext2D) => void
export type Painters<Name> = readonly (readonly [name: Name, paint: Painter])[]

/** Many sprites' pictures, on one texture. */
export interface Atlas<Name> {
  columns: number
  rows: number
  indexOf(name: Name): number
  /** Has about a texel for each of a tile's `pixels` on the screen. It is painted again when that changes. */
  textureFor(pixels: number): Texture
  dispose(): void
}

export function createAtlas<Name>(painters: Painters<Name>): Atlas<Name> {
  const columns = Math.ceil(Math.sqrt(painters.length))
  const rows = Math.ceil(painters.length / columns)
  const indexes = new Map(painters.map(([name], index) => [name, index]))
  let painted: { cell: number; texture: Texture } | undefined

  function paintAll(cell: number): Texture {
    const texture = paintSurface(columns * cell, rows * cell, (context) => {
      const zoom = cell / DRAWING_SIZE
      context.textAlign = 'center'
      painters.forEach(([, paint], index) => {
        const [x, y] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.5]
        context.setTransform(zoom, 0, 0, zoom, x * cell, y * cell)
        paint(context)
      })
    })
    return Object.assign(texture, { premultiplyAlpha: true, colorSpace: NoColorSpace })
  }

  const dispose = (): void => painted?.texture.dispose()

  function textureFor(pixels: number): Texture {
    const { min, max, step } = CELL_PX
    const cell = MathUtils.clamp(Math.ceil((pixels * OVERSIZE) / step) * step, min, max)
    if (painted?.cell !== cell) {
      dispose()
      painted = { cell, texture: paintAll(cell) }
    }
    return painted.texture
  }

  return { columns, rows, indexOf: (name) => indexes.get(name) ?? 0, textureFor, dispose }
}
