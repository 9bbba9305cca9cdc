import type { Part } from '@lexicade/engine-core/modelling'
import { blobShadowMaterial } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import type { ReadonlySignal } from '@preact/signals'
import { Group, MathUtils, Mesh, PlaneGeometry, Vector3, type Vector2Like } from 'three'
import { CAMERA, type Framing } from '../camera.ts'
import { figureMaterial } from '../figure.ts'
import type { DrawSprite } from '../sprites.ts'
import { createAnimator, type Gesture } from './animator.ts'
import { createBody, MAX_EXTRA_SEGMENTS, SEGMENT_RISE } from './body.ts'
import { createHead, MOUTH_AT } from './head.ts'
import type { Mood } from './mood.ts'

/** The model's own size, cap and tail included. */
const SIZE = { width: 3.6, height: 5.2 }
const MIN_SCALE = 0.3
const MAX_SCALE = 1.15
const STANDING_Z = -0.6
/** The distance, in tiles, at which the worm's eyes turn as far as they can. */
const FULL_GLANCE = 5
const SWEAT_DROPS = 4
const STARS = 4

export interface Clothes {
  hat: readonly Part[]
  collar: readonly Part[]
}

export interface Worm {
  root: Group
  wear(clothes: Clothes): void
  fit(framing: Framing): void
  lookAt(point: Vector2Like): void
  play(gesture: Gesture): void
  mouth(): Vector3
  update(seconds: number, time: number): void
  addSprites(draw: DrawSprite, time: number): void
}

function createShadow(): Mesh {
  const geometry = new PlaneGeometry(4, 2.2).rotateX(-Math.PI / 2).translate(-0.15, 0.06, 0.1)
  const material = shadeByVertex(blobShadowMaterial('#4a2408', 0.75))
  // With no normals, it shares the scenery's shader.
  return new Mesh(geometry.deleteAttribute('normal'), material)
}

export function createWorm(
  mood: ReadonlySignal<Mood>,
  reducedMotion: ReadonlySignal<boolean>,
): Worm {
  const material = figureMaterial()
  const head = createHead(material)
  const body = createBody(material)
  const shadow = createShadow()
  const root = new Group().add(head.root, body.root, shadow)
  const animator = createAnimator(() => mood.peek())
  let pose = animator.stillPose()

  const nearHead = (x: number, y: number, z: number): Vector3 =>
    root.localToWorld(new Vector3(x, y, z).add(head.root.position))

  function drawSweat(draw: DrawSprite, time: number): void {
    const drops = pose.panic > 0.5 ? SWEAT_DROPS : SWEAT_DROPS / 2
    for (let drop = 0; drop < drops; drop++) {
      const side = drop % 2 ? 1 : -1
      const age = (time * (0.8 + pose.panic * 0.6) + drop * 0.29 + 0.3) % 1
      const position = nearHead(side * (1.05 + age * 0.5), 0.75 + age * 0.6 - age ** 2 * 1.5, 0.9)
      const size = root.scale.x * 0.5 * Math.sin(age * Math.PI) ** 0.5
      draw('drop', { ...position, size: size * 1.2, angle: side * (1 - age), colour: 0xffffff })
      draw('drop', { ...position, size, angle: side * (1 - age), colour: 0x6fd3ff })
    }
  }

  function drawStars(draw: DrawSprite, time: number): void {
    for (let star = 0; star < STARS; star++) {
      const angle = time * 2.5 + (star / STARS) * Math.PI * 2
      const position = nearHead(Math.cos(angle) * 1.1, 1.7 + Math.sin(angle) * 0.22, 0.6)
      draw('sparkle', { ...position, size: root.scale.x * 0.6, angle, colour: 0xffe066 })
    }
  }

  return {
    root,
    play: animator.play,
    wear({ hat, collar }) {
      head.wear(hat)
      body.wear(collar)
    },
    mouth: () => nearHead(...MOUTH_AT),
    fit({ wormBox, isPortrait }) {
      const scaleToFit = Math.min(wormBox.width / SIZE.width, wormBox.height / SIZE.height)
      const scale = MathUtils.clamp(scaleToFit, MIN_SCALE, MAX_SCALE)
      root.scale.setScalar(scale)
      const spare = Math.floor((wormBox.height / scale - SIZE.height) / SEGMENT_RISE)
      body.setExtraSegments(MathUtils.clamp(spare, 0, MAX_EXTRA_SEGMENTS))
      root.position.set(wormBox.x + 0.1, wormBox.floor, STANDING_Z)
      // The worm stands off-centre, so it turns towards the camera.
      root.rotation.y = Math.atan2(-wormBox.x, CAMERA.z) * 0.9
      shadow.visible = !isPortrait
    },
    lookAt({ x, y }) {
      const eyes = nearHead(0, 0, 0)
      const glance = (distance: number): number => MathUtils.clamp(distance / FULL_GLANCE, -1, 1)
      animator.glance(glance(x - eyes.x), glance((y - eyes.y) * 1.4))
    },
    update(seconds, time) {
      pose = reducedMotion.peek() ? animator.stillPose() : animator.update(seconds, time)
      head.pose(pose)
      body.pose(pose, head.root)
    },
    addSprites(draw, time) {
      if (pose.faint > 0.8) drawStars(draw, time)
      else if (pose.worry > 0.5) drawSweat(draw, time)
    },
  }
}
