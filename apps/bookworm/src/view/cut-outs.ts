import { fillPath } from '@lexicade/engine-core/painting'
import { Group, NormalBlending, PlaneGeometry } from 'three'
import { FRAME_EDGE, PAGE_Y, type Framing } from './camera.ts'
import { paintedMesh, type Scenery } from './scenery.ts'
import { paintSurface } from './surfaces.ts'

const CUT_OUT_PX = 512
const CUT_OUT_SIZE = 4.4
const PAPER = '#fff3d2'

/** Paper shapes on a 100×100 sheet, back to front. A printed one has no white edge. */
export type CutOut = readonly (readonly [path: string, colour: string, isPrinted?: true])[]

export const WOODS: CutOut = [
  ['M50 101V72l12-24-6 1 14-27 14 27-6-1 12 24v29z', '#17694a'],
  ['M19 96l2-45h8l3 45z', '#8a4f22'],
  ['M13 58a11 11 0 01-4-20 13 13 0 0116-15 13 13 0 0117 15 11 11 0 01-4 20z', '#e58a24'],
  ['M15 40a3 3 0 10.1 0zM27 29a3 3 0 10.1 0zM33 45a3 3 0 10.1 0z', '#c7381f', true],
  ['M2 101q6-36 48-21 38-26 48 21z', '#1f8456'],
  ['M10 101q16-18 42-10 26-12 40 10z', '#5fb04a'],
]

export const CASTLE: CutOut = [
  ['M14 90V60h38v30z', '#e9c98f'],
  ['M8 90V52h13v38zM45 90V56h12v34zM25 62V42h15v20z', '#f7dfae'],
  ['M5 52l9.5-17L24 52zM42 56l9-15 9 15zM22 42l10.5-21L43 42z', '#c7381f'],
  ['M32.5 21v-9l10 3-10 3z', '#ffcf33'],
  [
    'M28 86V74a5 5 0 0110 0v12zM12.5 64v-5a2 2 0 014 0v5zM49 67v-5a2 2 0 014 0v5zM30.5 54v-5a2 2 0 014 0v5z',
    '#6b3a18',
    true,
  ],
  ['M2 101q-1-26 52-17 36-18 44 17z', '#1f8456'],
  ['M7 101q12-16 41-8 28-10 42 8z', '#5fb04a'],
]

function createCutOut(shapes: CutOut, light: string): Scenery {
  const map = paintSurface(CUT_OUT_PX, CUT_OUT_PX, (context) => {
    context.scale(CUT_OUT_PX / 100, CUT_OUT_PX / 100)
    Object.assign(context, { strokeStyle: PAPER, lineJoin: 'round', lineWidth: 2.6 })
    context.shadowBlur = 10
    for (const [path, colour, isPrinted] of shapes) {
      context.shadowColor = 'rgb(40 16 0 / 0.45)'
      if (!isPrinted) context.stroke(new Path2D(path))
      context.shadowColor = 'transparent'
      fillPath(context, colour, path)
    }
  })
  const sheet = new PlaneGeometry(CUT_OUT_SIZE, CUT_OUT_SIZE).translate(0, CUT_OUT_SIZE / 2, 0)
  const mesh = paintedMesh(sheet, map, 0)
  const seeThrough = { transparent: true, depthWrite: false, blending: NormalBlending }
  mesh.material.setValues({ ...seeThrough, color: light })
  return mesh
}

export interface CutOuts {
  root: Group
  fit(framing: Framing): void
  /** Folds them up, from flat at 0 to upright at 1. */
  raise(amount: number): void
}

/** The paper that stands to the left of the board, and to its right. */
export function createCutOuts(drawings: readonly CutOut[], light: string): CutOuts {
  const cutOuts = drawings.map((drawing) => createCutOut(drawing, light))
  const root = new Group().add(...cutOuts)
  return {
    root,
    fit({ isPortrait, wormBox, pageWidth }) {
      const scale = isPortrait
        ? Math.min(0.84, wormBox.height / CUT_OUT_SIZE)
        : (pageWidth - FRAME_EDGE) / CUT_OUT_SIZE
      cutOuts.forEach((cutOut, index) => {
        const side = index === 0 ? -1 : 1
        const reach = (CUT_OUT_SIZE / 2) * scale
        cutOut.scale.setScalar(scale)
        const x = side * (isPortrait ? FRAME_EDGE + 0.25 - reach : FRAME_EDGE + reach)
        if (isPortrait) cutOut.position.set(x, FRAME_EDGE - 0.16, -1.5)
        else cutOut.position.set(x, PAGE_Y - 0.12, -1.6)
      })
    },
    raise(amount) {
      root.visible = amount > 0
      for (const cutOut of cutOuts) cutOut.rotation.x = ((amount - 1) * Math.PI) / 2
    },
  }
}
