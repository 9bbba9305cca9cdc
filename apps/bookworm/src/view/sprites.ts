import {
  BufferAttribute,
  BufferGeometry,
  Color,
  CustomBlending,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
} from 'three'
import type { Atlas, SpriteName } from './atlas.ts'
import { RENDER_ORDER } from './camera.ts'

const CAPACITY = 700
const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const
const TRIANGLES = [0, 1, 2, 0, 2, 3]
/** Opacity is premultiplied in linear colour but blended in sRGB, so it is raised to this power. */
const GAMMA = 2.2

export interface Sprite {
  x: number
  y: number
  z: number
  size: number
  /** Defaults to `size`, which is the height. */
  width?: number
  angle?: number
  colour?: number
  opacity?: number
  /** Adds light instead of covering what is behind. */
  shines?: boolean
  /** Stretches the picture's middle column along the sprite, so that a line has no soft ends. */
  isLine?: boolean
  /** The fraction of the picture to draw. Skipping an empty margin saves fill rate. */
  crop?: number
}

export type DrawSprite<Name = SpriteName> = (name: Name, sprite: Sprite) => void

export interface Sprites<Name> {
  mesh: Mesh
  /** Replaces the last frame's sprites with those that `drawAll` draws, later ones on top. */
  redraw(drawAll: (draw: DrawSprite<Name>) => void): void
}

/** Letters, the line, flames and sparks: every flat thing, in one draw call. */
export function createSprites<Name>({
  texture,
  columns,
  rows,
  indexOf,
}: Atlas<Name>): Sprites<Name> {
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(CAPACITY * CORNERS.length * size), size).setUsage(
      DynamicDrawUsage,
    )
  const attributes = { position: attribute(3), uv: attribute(2), color: attribute(4) }
  const geometry = Object.assign(new BufferGeometry(), { attributes })
  const quad = (_: unknown, index: number): number[] =>
    TRIANGLES.map((corner) => index * CORNERS.length + corner)
  geometry.setIndex(Array.from({ length: CAPACITY }, quad).flat())
  const material = new MeshBasicMaterial({
    map: texture,
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    fog: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
  })
  const mesh = new Mesh(geometry, material)
  mesh.frustumCulled = false
  mesh.renderOrder = RENDER_ORDER.sprites
  const tint = new Color()
  let count = 0

  const draw: DrawSprite<Name> = (name, sprite) => {
    if (count === CAPACITY) return
    const { x, y, z, size, width = size, angle = 0, colour = 0xffffff, opacity = 1 } = sprite
    const index = indexOf(name)
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    tint.setHex(colour).multiplyScalar(Math.max(0, opacity) ** GAMMA)
    CORNERS.forEach(([right, top], corner) => {
      const [across, up] = [right * (sprite.crop ?? 1), top * (sprite.crop ?? 1)]
      const vertex = count * CORNERS.length + corner
      const [dx, dy] = [across * width, up * size]
      const u = (index % columns) + 0.5 + (sprite.isLine ? 0 : across)
      const v = Math.floor(index / columns) + 0.5 - up
      attributes.position.setXYZ(vertex, x + dx * cos - dy * sin, y + dx * sin + dy * cos, z)
      attributes.uv.setXY(vertex, u / columns, 1 - v / rows)
      attributes.color.setXYZW(vertex, tint.r, tint.g, tint.b, sprite.shines ? 0 : opacity)
    })
    count++
  }

  return {
    mesh,
    redraw(drawAll) {
      count = 0
      drawAll(draw)
      geometry.setDrawRange(0, count * TRIANGLES.length)
      for (const each of Object.values(attributes)) each.needsUpdate = true
    },
  }
}
