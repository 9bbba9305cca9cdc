import { mirrored } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { fillCanvas } from '@lexicade/engine-core/painting'
import { Color, Group, MathUtils, PlaneGeometry, type Texture } from 'three'
import { CAMERA, DESK_Y, PAGE_Y, RENDER_ORDER, type Framing } from './camera.ts'
import { createCutOuts, type CutOut } from './cut-outs.ts'
import { bakedMesh, paintedMesh, type Scenery } from './scenery.ts'
import { box } from './shapes.ts'
import { fillBox, paintWideSurface, sceneryRandom, withStops } from './surfaces.ts'

// The book's own units: x runs from -1 to 1 across both pages, and z back from the front edge.
const DEPTH = 5
const COVER_TOP = DESK_Y + 0.12
const PAGE_PX = { width: 1024, height: 384, edge: 48 }
const [UNBURNT, SCORCHED] = [new Color('#ffffff'), new Color('#ff8c46')]
const RIBBON = '#0f7a4d'

/** The pages rise steeply from the spine, and sag towards their outer edges. */
function pageHeight(x: number): number {
  const out = Math.abs(x)
  return PAGE_Y + 0.1 - 0.4 * Math.exp(-out * 9) - 0.24 * out ** 2
}

function paintPrint(context: CanvasRenderingContext2D, left: number, right: number): void {
  const random = sceneryRandom(`print${left}`)
  context.strokeStyle = '#c9963f'
  context.lineWidth = 3
  context.strokeRect(left - 16, 14, right - left + 32, PAGE_PX.height - PAGE_PX.edge - 28)
  context.fillStyle = 'rgb(96 62 30 / 0.3)'
  for (let y = 34; y < PAGE_PX.height - PAGE_PX.edge - 30; y += 19) {
    for (let x = left; x < right - 8;) {
      const length = Math.min(random.int(10, 38), right - x)
      context.fillRect(x, y, length, 7)
      x += length + 6
    }
  }
}

/** Both pages from above, and below them the stacked edges of the leaves. */
function pageTexture(): Texture {
  const { width, height, edge } = PAGE_PX
  return paintWideSurface(width, height, (context) => {
    const paper = ['#d9b478', '#f7e3b4', '#fff6dc']
    fillCanvas(context, withStops(context.createLinearGradient(0, 0, 0, height - edge), paper))
    paintPrint(context, 36, width / 2 - 50)
    paintPrint(context, width / 2 + 50, width - 36)
    for (let leaf = 0; leaf < 8; leaf++) {
      const top = height - edge + (leaf * edge) / 8
      fillBox(context, leaf % 2 ? '#ecd29c' : '#c9a466', 0, top, width, edge / 8)
    }
    // The board's shadow falls on the page in front of it.
    const shadow = [0, 0.45, 0.45, 0.45, 0].map((alpha) => `rgb(110 60 20 / ${alpha * 0.5})`)
    const across = context.createLinearGradient(width * 0.15, 0, width * 0.85, 0)
    fillBox(context, withStops(across, shadow), 0, 0, width, height - edge)
    const gutter = [0, 0.1, 0.6, 0.1, 0].map((alpha) => `rgb(110 60 20 / ${alpha})`)
    const spine = context.createLinearGradient(width / 2 - 80, 0, width / 2 + 80, 0)
    fillCanvas(context, withStops(spine, gutter))
  })
}

function pages(): Scenery {
  // Three rows of points: the back edge, the front edge, and the foot of the leaves below it.
  const geometry = new PlaneGeometry(2, 2, 48, 2)
  const position = geometry.getAttribute('position')
  const uv = geometry.getAttribute('uv')
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, row] = [position.getX(vertex), position.getY(vertex)]
    if (row < 0) position.setXYZ(vertex, x * 1.012, COVER_TOP, 0.04)
    else position.setXYZ(vertex, x, pageHeight(x), -row * DEPTH)
    if (row === 0) uv.setY(vertex, PAGE_PX.edge / PAGE_PX.height)
  }
  return paintedMesh(geometry, pageTexture(), RENDER_ORDER.book)
}

function binding(cover: string): Scenery {
  const y = (DESK_Y + COVER_TOP) / 2
  const parts = [
    box(cover, [2.07, 0.12, DEPTH + 0.4], [0, y, -DEPTH / 2]),
    box(new Color(cover).multiplyScalar(0.55), [0.13, 0.2, 0.3], [0, y - 0.03, 0.1]),
    ...mirrored((side) => box('#f3c35c', [0.08, 0.14, 0.6], [side, y, -0.08])),
    box(RIBBON, [0.05, 0.02, 1.6], [0.2, PAGE_Y + 0.05, -0.73]),
    box(RIBBON, [0.05, 0.52, 0.02], [0.2, PAGE_Y - 0.21, 0.16], [-0.35, 0, 0]),
    box(RIBBON, [0.05, 0.02, 0.5], [0.2, DESK_Y + 0.03, 0.5]),
  ]
  return bakedMesh(parts, RENDER_ORDER.binding)
}

export interface BookDesign {
  cover: string
  drawings: readonly CutOut[]
  /** The colour of the light on them. */
  light: string
}

export interface Book {
  root: Group
  fit(framing: Framing): void
  /** Its pages scorch and its cut-outs fall flat as `blaze` goes from 0 to 1. */
  update(blaze: number): void
}

/** The open book from which the board pops up. Its cut-outs start flat, and fold up. */
export function createBook({ cover, drawings, light }: BookDesign, motion: Motion): Book {
  const leaves = pages()
  const volume = new Group().add(leaves, binding(cover))
  const cutOuts = createCutOuts(drawings, light)
  const paper = { raised: 0 }
  motion.to(paper, { raised: 1 }, { ms: 900, easing: 'overshoot' })
  return {
    root: new Group().add(volume, cutOuts.root),
    fit(framing) {
      const { isPortrait, bottom, pageWidth } = framing
      // Moves the book as far forward as keeps its cover on screen.
      const lowestInView = isPortrait ? bottom + 1.55 : bottom + 0.3
      const front = CAMERA.z * (1 - (CAMERA.y - DESK_Y) / (CAMERA.y - lowestInView))
      volume.position.z = MathUtils.clamp(front, 0.15, 1.2)
      volume.scale.x = pageWidth
      cutOuts.fit(framing)
    },
    update(blaze) {
      leaves.material.color.lerpColors(UNBURNT, SCORCHED, blaze)
      cutOuts.raise(paper.raised * (1 - blaze))
    },
  }
}
