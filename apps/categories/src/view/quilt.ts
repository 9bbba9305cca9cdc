import { paintTexture } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import type { Size } from '@lexicade/engine-core/stage'
import { LinearFilter, Mesh, MeshBasicMaterial, PlaneGeometry, RepeatWrapping } from 'three'
import { diamondWidth, SLANT } from './layout.ts'
import { PALETTE } from './palette.ts'

const TEXELS = 192
const STITCHES_PER_SEAM = 7
/** Gradient stops that make a patch look padded: light along one edge, shade along the other. */
const PADDING = [
  [0, '#14756b38'],
  [0.05, '#5fd6c520'],
  [0.3, '#5fd6c500'],
  [0.68, '#14756b00'],
  [0.92, '#14756b20'],
  [1, '#14756b4c'],
] as const
const DEPTH = 90
/** The quilt lies behind the blocks' tops, so it must be a little larger than the window. */
const OVERHANG = 1.2

/** Paints the square patch at the origin: padded in the middle, and stitched along its seams. */
function paintPatch(context: CanvasRenderingContext2D, side: number): void {
  context.fillStyle = PALETTE.quilt
  context.fillRect(0, 0, side, side)
  const across = context.createLinearGradient(0, 0, side, 0)
  const down = context.createLinearGradient(0, 0, 0, side)
  for (const padding of [across, down]) {
    for (const [offset, colour] of PADDING) padding.addColorStop(offset, colour)
    context.fillStyle = padding
    context.fillRect(0, 0, side, side)
  }

  const stitch = side / STITCHES_PER_SEAM
  context.strokeStyle = '#52b9ab'
  context.lineWidth = side * 0.02
  context.lineCap = 'round'
  context.setLineDash([stitch / 2, stitch / 2])
  context.lineDashOffset = -stitch / 4
  context.strokeRect(0, 0, side, side)
}

function paintQuilt(context: CanvasRenderingContext2D): void {
  const side = TEXELS / Math.SQRT2
  for (const across of [-1, 0, 1]) {
    for (const down of [-1, 0, 1]) {
      context.resetTransform()
      context.translate(TEXELS / 2, 0)
      context.rotate(Math.PI / 4)
      context.translate(across * side, down * side)
      paintPatch(context, side)
    }
  }
}

export interface Quilt {
  mesh: Mesh
  fit(size: Size): void
}

export function createQuilt(): Quilt {
  const map = Object.assign(paintTexture(TEXELS, TEXELS, paintQuilt), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    generateMipmaps: false,
    minFilter: LinearFilter,
  })
  const mesh = new Mesh(new PlaneGeometry(), shadeByVertex(new MeshBasicMaterial({ map })))
  // Drawn after the blocks, so that no pixel under them is shaded twice.
  mesh.renderOrder = 1
  return {
    mesh,
    fit({ width, height }) {
      const diamond = diamondWidth({ width, height })
      mesh.position.set(width / 2, -height / 2 + DEPTH * SLANT, -DEPTH)
      mesh.scale.set(width * OVERHANG, height * OVERHANG, 1)
      map.center.set(0.5, 0.5)
      map.repeat.set(mesh.scale.x / diamond, mesh.scale.y / diamond)
    },
  }
}
