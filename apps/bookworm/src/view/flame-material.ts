import {
  DataTexture,
  LinearFilter,
  MathUtils,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  type IUniform,
  type Texture,
} from 'three'
import { PREMULTIPLIED } from './sprites.ts'
import { sceneryRandom } from './surfaces.ts'

const NOISE = { cells: 32, texelsPerCell: 8 }
/** The heat that a sheet loses at its top, and at its sides. */
const COOLING = { top: 1.15, sides: 1.2 }

/** Whether no flame reaches this point of a sheet, given as fractions of its width and height. */
export const isCold = (u: number, v: number): boolean =>
  v * COOLING.top + (u * 2 - 1) ** 4 * COOLING.sides > 1

// Noise that drifts upwards is cut off ever sooner with height, which leaves tongues of flame.
// Fire covers the screen more than once, so all but its finest licks are worked out for each vertex.
const vertexShader = `
uniform sampler2D noise;
uniform float time;
uniform float growth;
attribute float brightness;
varying vec2 lickAt;
varying vec3 tint;
varying vec3 fire;

void main() {
  vec2 at = vec2(position.x + position.z * 3.0, position.y) * (0.35 + brightness * brightness * 0.85);
  float swell = texture2D(noise, (at * vec2(1.25, 0.32) - vec2(0.0, time * 1.1)) / ${NOISE.cells}.0).r;
  lickAt = (at * vec2(2.6, 0.85) + vec2(swell * 1.6, -time * 2.8)) / ${NOISE.cells}.0;
  float side = pow(abs(uv.x * 2.0 - 1.0), 4.0);
  float heat = growth - 0.94 - uv.y * ${COOLING.top} - side * ${COOLING.sides} + swell * 0.66;
  float foot = smoothstep(0.0, 0.06, uv.y);
  fire = vec3(heat, foot, 0.45 * foot * (1.0 - side) * (1.0 - uv.y));
  tint = vec3(sqrt(brightness), brightness, brightness * brightness);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`

const fragmentShader = `
uniform sampler2D noise;
varying vec2 lickAt;
varying vec3 tint;
// Its heat before the licks, and how much of its flame and of its halo shows.
varying vec3 fire;

void main() {
  float heat = fire.x + texture2D(noise, lickAt).r * 0.5;
  vec3 bands = clamp((heat - vec3(0.07, 0.31, 0.57)) * vec3(8.0, 7.0, 4.6), 0.0, 1.0);
  // From red through orange and yellow to white.
  vec3 colour = vec3(0.82, 0.13, 0.02) + bands.x * vec3(0.18, 0.34, 0.03)
    + bands.y * vec3(0.0, 0.33, 0.17) + bands.z * vec3(0.0, 0.16, 0.5);
  float cover = clamp(heat * 20.0, 0.0, 1.0) * fire.y;
  float halo = clamp(heat * 3.0 + 0.9, 0.0, 1.0) * (1.0 - cover) * fire.z;
  gl_FragColor = vec4(colour * tint * (cover + halo), cover * 0.86);
}`

/** Smooth noise that repeats: a random value at each cell's corner, eased into its neighbours'. */
function noiseTexture(): Texture {
  const { cells, texelsPerCell } = NOISE
  const size = cells * texelsPerCell
  const random = sceneryRandom('flames')
  const corners = Array.from({ length: cells ** 2 }, () => random.float() * 255)
  const corner = (x: number, y: number): number => corners[(y % cells) * cells + (x % cells)] ?? 0

  function between(texel: number, valueAt: (cell: number) => number): number {
    const cell = Math.floor(texel / texelsPerCell)
    const along = MathUtils.smoothstep(texel % texelsPerCell, 0, texelsPerCell)
    return MathUtils.lerp(valueAt(cell), valueAt(cell + 1), along)
  }

  const texels = new Uint8Array(size ** 2).map((_, texel) =>
    between(Math.floor(texel / size), (y) => between(texel % size, (x) => corner(x, y))),
  )
  const filters = { minFilter: LinearFilter, magFilter: LinearFilter }
  const settings = { ...filters, wrapS: RepeatWrapping, wrapT: RepeatWrapping, needsUpdate: true }
  return Object.assign(new DataTexture(texels, size, size, RedFormat), settings)
}

interface FlameMaterial {
  material: ShaderMaterial
  /** `growth` goes from 0 to 1. */
  uniforms: Record<'time' | 'growth', IUniform<number>>
}

/** For upright sheets whose vertices have a `brightness`. */
export function createFlameMaterial(): FlameMaterial {
  const uniforms = { time: { value: 0 }, growth: { value: 0 }, noise: { value: noiseTexture() } }
  const material = new ShaderMaterial({ ...PREMULTIPLIED, uniforms, vertexShader, fragmentShader })
  return { material, uniforms }
}
