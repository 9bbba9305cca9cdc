import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DynamicDrawUsage,
  Mesh,
  OneFactor,
  ShaderMaterial,
  type Texture,
} from 'three'
import { createAtlas, type Painters } from './atlas.ts'
import type { Framing } from './camera.ts'
import type { SpriteName } from './sprite-pictures.ts'

const CAPACITY = 700
const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const
const TRIANGLES = [0, 1, 2, 0, 2, 3]

/** For a material whose colours have been multiplied by their opacity. With no opacity, they add light. */
export const PREMULTIPLIED = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
}

const vertexShader = `
attribute vec4 tint;
varying vec4 vTint;
varying vec2 vUv;
void main() {
  vTint = tint;
  vUv = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`

const fragmentShader = `
uniform sampler2D map;
varying vec4 vTint;
varying vec2 vUv;
void main() {
  gl_FragColor = vTint * texture2D(map, vUv);
}`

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
  fit(framing: Framing): void
  /** Replaces the last frame's sprites with those that `drawAll` draws, later ones on top. */
  redraw(drawAll: (draw: DrawSprite<Name>) => void): void
}

/** Letters, the line, flames and sparks: every flat thing, in one draw call. */
export function createSprites<Name>(painters: Painters<Name>, renderOrder: number): Sprites<Name> {
  const { columns, rows, indexOf, textureFor, dispose } = createAtlas(painters)
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(CAPACITY * CORNERS.length * size), size).setUsage(
      DynamicDrawUsage,
    )
  const attributes = { position: attribute(3), uv: attribute(2), tint: attribute(4) }
  const geometry = Object.assign(new BufferGeometry(), { attributes })
  const quad = (_: unknown, index: number): number[] =>
    TRIANGLES.map((corner) => index * CORNERS.length + corner)
  geometry.setIndex(Array.from({ length: CAPACITY }, quad).flat())
  const map: { value?: Texture } = {}
  const material = new ShaderMaterial({ ...PREMULTIPLIED, vertexShader, fragmentShader })
  Object.assign(material.uniforms, { map })
  material.addEventListener('dispose', dispose)
  const mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder })
  let tileWidth = 0
  let count = 0

  const draw: DrawSprite<Name> = (name, sprite) => {
    if (count === CAPACITY) return
    const { x, y, z, size, width = size, angle = 0, colour = 0xffffff, opacity = 1 } = sprite
    const index = indexOf(name)
    const alpha = Math.max(0, opacity)
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    const channel = (shift: number): number => (((colour >> shift) & 255) / 255) * alpha
    const tint = [channel(16), channel(8), channel(0), sprite.shines ? 0 : alpha] as const
    CORNERS.forEach(([right, top], corner) => {
      const [across, up] = [right * (sprite.crop ?? 1), top * (sprite.crop ?? 1)]
      const vertex = count * CORNERS.length + corner
      const [dx, dy] = [across * width, up * size]
      const u = (index % columns) + 0.5 + (sprite.isLine ? 0 : across)
      const v = Math.floor(index / columns) + 0.5 - up
      attributes.position.setXYZ(vertex, x + dx * cos - dy * sin, y + dx * sin + dy * cos, z)
      attributes.uv.setXY(vertex, u / columns, 1 - v / rows)
      attributes.tint.setXYZW(vertex, ...tint)
    })
    count++
  }

  return {
    mesh,
    fit: ({ unit }) => void (tileWidth = unit),
    redraw(drawAll) {
      map.value = textureFor(tileWidth * devicePixelRatio)
      count = 0
      drawAll(draw)
      geometry.setDrawRange(0, count * TRIANGLES.length)
      for (const each of Object.values(attributes)) each.needsUpdate = true
    },
  }
}
