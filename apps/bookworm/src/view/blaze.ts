import {
  CustomBlending,
  Float32BufferAttribute,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  type BufferGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { DESK_Y, PAGE_Y, RENDER_ORDER } from './camera.ts'
import type { Effect, Particles } from './particles.ts'
import type { DrawSprite } from './sprites.ts'

interface Sheet {
  x: number
  foot: number
  z: number
  width: number
  height: number
  /** Fire far away is dimmed by the smoke in front of it. */
  brightness: number
}

/** From the back of the room to the front: the shelves, behind the board, and on the open book. */
const SHEETS: readonly Sheet[] = [
  { x: 0, foot: -8, z: -12, width: 44, height: 24, brightness: 0.4 },
  { x: -11, foot: DESK_Y - 1, z: -6.2, width: 9, height: 12, brightness: 0.75 },
  { x: 11, foot: DESK_Y - 1, z: -6.2, width: 9, height: 11, brightness: 0.75 },
  { x: 0, foot: PAGE_Y - 0.3, z: -2.2, width: 14, height: 13, brightness: 0.9 },
  { x: 0, foot: PAGE_Y - 0.25, z: 0.45, width: 9, height: 3.6, brightness: 1 },
]

const EMBERS_PER_SECOND = 30
const EMBER: Effect = {
  sprite: 'glow',
  colours: [0xffe066, 0xffa526, 0xff6a1f],
  size: 0.24,
  seconds: 3,
  spread: 1,
  scatter: 0.7,
  rise: 2.2,
  gravity: -1,
  spin: 0,
}

const vertexShader = `
attribute float brightness;
varying vec2 sheet;
varying vec3 place;
varying float strength;
void main() {
  sheet = uv;
  place = position;
  strength = brightness;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`

// Noise that drifts upwards is cut off ever sooner with height, which leaves tongues of flame.
const fragmentShader = `
uniform float time;
uniform float growth;
varying vec2 sheet;
varying vec3 place;
varying float strength;

float hash(vec2 corner) {
  return fract(sin(dot(mod(corner, 61.0), vec2(12.9898, 78.233))) * 43758.5453);
}

float noise(vec2 at) {
  vec2 corner = floor(at);
  vec2 blend = smoothstep(0.0, 1.0, fract(at));
  vec2 step = vec2(0.0, 1.0);
  return mix(
    mix(hash(corner), hash(corner + step.yx), blend.x),
    mix(hash(corner + step), hash(corner + 1.0), blend.x),
    blend.y);
}

void main() {
  vec2 at = vec2(place.x + place.z * 3.0, place.y) * (0.35 + strength * strength * 0.85);
  float swell = noise(at * vec2(1.25, 0.32) - vec2(0.0, time * 1.1));
  float lick = noise(at * vec2(2.6, 0.85) + vec2(swell * 1.6, -time * 2.8));
  float side = pow(abs(sheet.x * 2.0 - 1.0), 4.0);
  float heat = growth - 1.0 - sheet.y * 1.15 - side * 1.2 + 0.06 + swell * 0.66 + lick * 0.5;
  vec3 colour = mix(vec3(0.82, 0.13, 0.02), vec3(1.0, 0.47, 0.05), smoothstep(0.06, 0.2, heat));
  colour = mix(colour, vec3(1.0, 0.8, 0.22), smoothstep(0.3, 0.46, heat));
  colour = mix(colour, vec3(1.0, 0.96, 0.72), smoothstep(0.55, 0.8, heat));
  float foot = smoothstep(0.0, 0.06, sheet.y);
  float cover = smoothstep(0.0, 0.05, heat) * foot;
  float halo = smoothstep(-0.35, 0.05, heat) * (1.0 - cover) * foot * (1.0 - side) * (1.0 - sheet.y);
  colour *= vec3(sqrt(strength), strength, strength * strength);
  gl_FragColor = vec4(colour * (cover + halo * 0.45), cover * 0.86);
}`

function geometryOf({ x, foot, z, width, height, brightness }: Sheet): BufferGeometry {
  const plane = new PlaneGeometry(width, height).translate(x, foot + height / 2, z)
  const corners = Array.from({ length: 4 }, () => brightness)
  return plane.setAttribute('brightness', new Float32BufferAttribute(corners, 1))
}

export interface Blaze {
  mesh: Mesh
  /** `growth` goes from 0 to 1. */
  update(seconds: number, time: number, growth: number): void
  addSprites(draw: DrawSprite, time: number): void
}

/** The fire of a lost game. It stands among the room's things, so that nearer ones hide it. */
export function createBlaze(particles: Particles): Blaze {
  const uniforms = { time: { value: 0 }, growth: { value: 0 } }
  const blending = {
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
  }
  const material = new ShaderMaterial({ ...blending, uniforms, vertexShader, fragmentShader })
  const mesh = new Mesh(mergeGeometries(SHEETS.map(geometryOf)), material)
  mesh.renderOrder = RENDER_ORDER.blaze
  return {
    mesh,
    update(seconds, time, growth) {
      uniforms.time.value = time
      uniforms.growth.value = growth
      mesh.visible = growth > 0
      const embers = Math.floor(seconds * growth * EMBERS_PER_SECOND + Math.random())
      particles.emit(EMBER, { x: (Math.random() - 0.5) * 15, y: PAGE_Y + 1, z: 0.6 }, embers)
    },
    addSprites(draw, time) {
      if (!mesh.visible) return
      const opacity = uniforms.growth.value * (0.6 + 0.06 * Math.sin(time * 9))
      draw('glow', {
        x: 0,
        y: PAGE_Y + 0.6,
        z: 1.3,
        size: 5,
        width: 14,
        colour: 0xff6a14,
        opacity,
        shines: true,
      })
    },
  }
}
