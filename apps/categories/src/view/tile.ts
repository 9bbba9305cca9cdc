import type { Motion } from '@lexicade/engine-core/motion'
import { Color } from 'three'
import type { Block } from './block.ts'
import type { Face } from './layout.ts'
import { PALETTE } from './palette.ts'
import { FUSE_MS, SHAKE_MS, SLIDE_MS } from './timing.ts'

const PRESSED_SIZE = 0.9
/** In corner radii. */
const LIFT = 0.6
const SHAKE = 0.6

export interface TileView {
  block: Block
  /** Copies the animated numbers to the block. Call it once a frame. */
  update(): void
  dealIn(delay: number): void
  press(isDown: boolean): void
  /** `tint` is its colour while it is not selected. */
  showSelected(isSelected: boolean, tint: string): void
  /** `arc` is how high it travels, in radii, so that tiles pass over each other. */
  slideTo(face: Face, arc: number): void
  shake(): void
  hop(): void
  /** Widens into its neighbours and takes their bar's colour. */
  fuse(colour: string): void
}

export function createTile(block: Block, motion: Motion): TileView {
  const { face } = block
  const { color } = block.material
  const pose = { x: face.x, y: face.y, size: 1, stretch: 1, lift: 0, arc: 0, flight: 0, shake: 0 }
  let destination = face

  function fadeTo(goal: string, ms: number): void {
    const { r, g, b } = new Color(goal)
    motion.to(color, { r, g, b }, { ms })
  }

  function fly(arc: number): void {
    Object.assign(pose, { arc, flight: 0 })
    motion.to(pose, { flight: 1 }, { ms: SLIDE_MS, easing: 'linear' })
  }

  const springBack = (): void => motion.to(pose, { size: 1 }, { ms: 520, easing: 'spring' })

  return {
    block,
    update() {
      const sway = Math.sin(pose.shake * 6 * Math.PI) * (1 - pose.shake)
      const height = pose.lift * LIFT + pose.arc * Math.sin(pose.flight * Math.PI)
      block.position.set(pose.x + sway * SHAKE * face.radius, -pose.y, height * face.radius)
      block.rotation.z = sway * -0.05
      block.scale.set(pose.size * pose.stretch, pose.size, pose.size)
    },
    dealIn(delay) {
      pose.size = 0.01
      motion.to(pose, { size: 1 }, { ms: 320, delay, easing: 'overshoot' })
    },
    press(isDown) {
      motion.to(pose, { size: PRESSED_SIZE }, { ms: 1 })
      pose.size = PRESSED_SIZE
      if (!isDown) springBack()
    },
    showSelected(isSelected, tint) {
      if (isSelected) color.set(PALETTE.selected)
      fadeTo(isSelected ? PALETTE.selected : tint, 120)
      motion.to(pose, { lift: Number(isSelected) }, { ms: 220, easing: 'overshoot' })
    },
    slideTo(next, arc) {
      if (next.x === destination.x && next.y === destination.y) return
      destination = next
      fly(arc)
      motion.to(pose, { x: next.x, y: next.y }, { ms: SLIDE_MS, easing: 'inOut' })
    },
    shake() {
      pose.shake = 0
      motion.to(pose, { shake: 1 }, { ms: SHAKE_MS, easing: 'linear' })
    },
    hop: () => fly(2),
    fuse(barColour) {
      fadeTo(barColour, FUSE_MS)
      motion.to(pose, { stretch: 1.12, lift: 0 }, { ms: FUSE_MS, easing: 'in' })
    },
  }
}
