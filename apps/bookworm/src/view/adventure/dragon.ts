import type { Motion } from '@lexicade/engine-core/motion'
import { Group, Vector3 } from 'three'
import type { BookId } from '../../content/adventure/page.ts'
import { CAMERA, type Framing } from '../camera.ts'
import { figureMaterial, modelOf } from '../figure.ts'
import type { DrawSprite } from '../sprites.ts'
import { bodyParts, headParts, jawParts, wingParts } from './dragon-model.ts'

/** The model's own size, wings and hat included, and the height of its middle. */
const SIZE = { width: 4.7, height: 4.5, middle: 0.9 }
const MAX_SCALE = 0.95
const FLYING_Z = 0.2
/** In tiles: the top of his box, which the health bar takes. */
const HEADROOM = 0.75
const PUFFS = 4

export type DragonMood = 'waiting' | 'ready' | 'gloating' | 'beaten'

export interface Dragon {
  root: Group
  fit(framing: Framing): void
  mouth(): Vector3
  /** Eases into a mood after `delay` ms. */
  feel(mood: DragonMood, delay: number): void
  flinch(): void
  spit(): void
  update(time: number): void
  addSprites(draw: DrawSprite, time: number): void
}

/** The boss. He hovers opposite the worm, and draws breath on the move before he attacks. */
export function createDragon(book: BookId, motion: Motion): Dragon {
  const material = figureMaterial()
  const jaw = modelOf(jawParts(), material)
  jaw.position.set(0, -0.42, 0.15)
  const head = modelOf(headParts(book), material).add(jaw)
  const wings = [-1, 1].map((side) => ({ side, mesh: modelOf(wingParts(side), material) }))
  for (const { side, mesh } of wings) mesh.position.set(side * 0.5, 0.35, -0.55)
  const body = modelOf(bodyParts(), material).add(head, ...wings.map(({ mesh }) => mesh))
  const root = new Group().add(body)
  const pose = { gone: 1, breath: 0, laugh: 0, hurt: 0, lunge: 0 }
  const nearHead = (x: number, y: number, z: number): Vector3 =>
    head.localToWorld(new Vector3(x, y, z))
  const mouth = (): Vector3 => nearHead(0, -0.5, 1.3)

  return {
    root,
    mouth,
    fit({ sideBox, isPortrait }) {
      const headroom = isPortrait ? HEADROOM : HEADROOM * 1.2
      const scale = Math.min(
        MAX_SCALE,
        (sideBox.width * 1.08) / SIZE.width,
        (sideBox.height - headroom + (isPortrait ? 0.3 : 0)) / SIZE.height,
      )
      root.scale.setScalar(Math.max(0.3, scale))
      // On an upright screen his box ends at the screen's edge, and has room on its other side.
      const x = sideBox.x - (isPortrait ? 0.3 : 0)
      root.position.set(x, sideBox.y - headroom / 2 - SIZE.middle * scale, FLYING_Z)
      root.rotation.set(isPortrait ? 0.2 : -0.1, Math.atan2(-sideBox.x, CAMERA.z) - 0.2, 0)
    },
    feel(mood, delay) {
      motion.to(
        pose,
        { breath: Number(mood === 'ready'), laugh: Number(mood === 'gloating') },
        { ms: 400, delay },
      )
      const isBeaten = mood === 'beaten'
      motion.to(
        pose,
        { gone: Number(isBeaten) },
        { ms: 1000, delay, easing: isBeaten ? 'in' : 'out' },
      )
    },
    flinch: () => motion.to(Object.assign(pose, { hurt: 1 }), { hurt: 0 }, { ms: 600 }),
    spit() {
      const onDone = (): void => motion.to(pose, { lunge: 0 }, { ms: 450, delay: 220 })
      motion.to(pose, { lunge: 1 }, { ms: 140, onDone })
    },
    update(time) {
      const { gone, breath, laugh, hurt, lunge } = pose
      const beat = Math.sin(time * 5)
      const chuckle = laugh * Math.abs(Math.sin(time * 8))
      root.visible = gone < 1
      body.position.set(gone * 3 + hurt * 0.5 - lunge * 0.5, gone * 5 - beat * 0.09, 0)
      body.rotation.set(0, 0, gone * -7 + hurt * Math.sin(hurt * 20) * 0.25 + lunge * 0.25)
      body.scale.setScalar((1 - gone * 0.9) * (1 + breath * 0.06))
      head.position.set(0, 1.45 + breath * 0.08 + chuckle * 0.08, 0.3)
      head.rotation.set(
        0.18 + lunge * 0.15 - breath * 0.1 - laugh * 0.3,
        -0.15 - lunge * 0.3,
        Math.sin(time * 1.3) * 0.06,
      )
      jaw.rotation.x = Math.max(lunge * 0.75, hurt * 0.5, breath * 0.25, chuckle * 0.5)
      for (const { side, mesh } of wings)
        mesh.rotation.set(0, side * (0.3 + beat * 0.35), side * beat * 0.18)
      material.emissive.setScalar(hurt * 0.55)
    },
    addSprites(draw, time) {
      if (pose.gone > 0.1) return
      const scale = root.scale.x
      const glow = Math.max(pose.breath * (0.8 + 0.15 * Math.sin(time * 9)), pose.lunge)
      draw('glow', { ...mouth(), size: scale * 1.7, colour: 0xff8a1e, opacity: glow, shines: true })
      for (let puff = 0; puff < PUFFS; puff++) {
        const age = (time * 0.5 + puff / PUFFS) % 1
        const at = nearHead((puff % 2 ? 1 : -1) * (0.3 + age * 0.9), 0.1 + age ** 2 * 0.7, 1.4)
        draw('glow', {
          ...at,
          size: scale * (0.2 + age * 0.5),
          colour: 0xd8d0cc,
          opacity: 0.7 * Math.sin(age * Math.PI),
        })
      }
    },
  }
}
