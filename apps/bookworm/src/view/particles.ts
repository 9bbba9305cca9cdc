import type { ReadonlySignal } from '@preact/signals'
import { MathUtils, type Vector3Like } from 'three'
import type { SpriteName } from './sprite-pictures.ts'
import type { DrawSprite } from './sprites.ts'

const MAX_PARTICLES = 200

export interface Effect {
  sprite: SpriteName
  colours: readonly number[]
  size: number
  seconds: number
  /** How far from the source a particle may start. */
  spread: number
  /** The largest random speed along each axis. */
  scatter: number
  rise: number
  gravity: number
  spin: number
}

const EFFECTS = {
  spark: {
    sprite: 'square',
    colours: [0xffe066, 0xffa526, 0xff5a1f],
    size: 0.12,
    seconds: 1.1,
    spread: 0.36,
    scatter: 0.15,
    rise: 1.1,
    gravity: 0,
    spin: 2,
  },
  ash: {
    sprite: 'square',
    colours: [0x2b1608, 0xff7a14, 0xffc13d],
    size: 0.2,
    seconds: 0.7,
    spread: 0.4,
    scatter: 1.4,
    rise: 1.2,
    gravity: 2,
    spin: 6,
  },
  steam: {
    sprite: 'disc',
    colours: [0xffffff, 0xdff1f7],
    size: 0.5,
    seconds: 0.8,
    spread: 0.3,
    scatter: 0.7,
    rise: 1.3,
    gravity: 0,
    spin: 0,
  },
  crumb: {
    sprite: 'square',
    colours: [0xe9bd7c, 0xb9813f, 0xfff0cc],
    size: 0.15,
    seconds: 0.6,
    spread: 0.1,
    scatter: 2.2,
    rise: 1.2,
    gravity: 11,
    spin: 9,
  },
  glitter: {
    sprite: 'sparkle',
    colours: [0xffffff, 0xffe680],
    size: 0.45,
    seconds: 0.8,
    spread: 0.3,
    scatter: 2,
    rise: 0.6,
    gravity: 1.5,
    spin: 3,
  },
} satisfies Record<string, Effect>

interface Particle {
  effect: Effect
  origin: Vector3Like
  speedX: number
  speedY: number
  colour: number | undefined
  age: number
}

export interface Particles {
  emit(effect: keyof typeof EFFECTS | Effect, at: Vector3Like, count?: number): void
  update(seconds: number): void
  addSprites(draw: DrawSprite): void
}

export function createParticles(reducedMotion: ReadonlySignal<boolean>): Particles {
  let particles: Particle[] = []
  const jitter = (reach: number): number => MathUtils.randFloatSpread(2 * reach)

  return {
    emit(kind, { x, y, z }, count = 1) {
      const effect: Effect = typeof kind === 'string' ? EFFECTS[kind] : kind
      const room = reducedMotion.peek() ? 0 : Math.min(count, MAX_PARTICLES - particles.length)
      for (let made = 0; made < room; made++) {
        particles.push({
          effect,
          origin: { x: x + jitter(effect.spread), y: y + jitter(effect.spread / 2), z },
          speedX: jitter(effect.scatter),
          speedY: effect.rise + jitter(effect.scatter),
          colour: effect.colours[MathUtils.randInt(0, effect.colours.length - 1)],
          age: 0,
        })
      }
    },
    update(seconds) {
      for (const particle of particles) particle.age += seconds
      particles = particles.filter(({ age, effect }) => age < effect.seconds)
    },
    addSprites(draw) {
      for (const { effect, origin, speedX, speedY, colour, age } of particles) {
        draw(effect.sprite, {
          x: origin.x + speedX * age,
          y: origin.y + speedY * age - (effect.gravity * age ** 2) / 2,
          z: origin.z,
          size: effect.size * (1 - (age / effect.seconds) ** 2),
          angle: effect.spin * age * Math.sign(speedX),
          colour,
        })
      }
    },
  }
}
