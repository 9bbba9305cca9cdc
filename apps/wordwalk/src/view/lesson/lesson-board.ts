import { listen } from '@lexicade/engine-core/listen'
import { paintTexture } from '@lexicade/engine-core/painting'
import { fontOf, loadLettering } from '@lexicade/ui-kit/lettering'
import { computed } from '@preact/signals'
import type { CanvasTexture } from 'three'
import { paintSlate, PIXELS } from '../chalkboard.ts'
import { writeIn, type Area } from '../lettering.ts'
import { PALETTE } from '../palette.ts'
import type { BoardContent } from './board-content.ts'

/** In device pixels. The board may fill a wider window than this, and then has twice the detail. */
const NARROW_WINDOW = 1200
const MARGIN = 34
const PICTURE_SIZE = 250
const CHALK = { note: '#d9efe4', outline: 'rgb(255 255 255 / 0.35)' }

/** On a pale card with a chalk line round it, as a dark picture would be lost on the slate. */
function drawPicture(context: CanvasRenderingContext2D, image: HTMLImageElement, x: number): void {
  const y = (PIXELS.height - PICTURE_SIZE) / 2
  const card = (inset: number, radius: number): Path2D => {
    const path = new Path2D()
    path.roundRect(x + inset, y + inset, PICTURE_SIZE - 2 * inset, PICTURE_SIZE - 2 * inset, radius)
    return path
  }
  Object.assign(context, { fillStyle: '#f4f7ec', strokeStyle: PALETTE.chalk, lineWidth: 4 })
  context.fill(card(0, 22))
  context.setLineDash([26, 12])
  context.stroke(card(-12, 32))
  context.setLineDash([])
  const aspect = image.naturalWidth / image.naturalHeight || 1
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map(
    (side) => side * (PICTURE_SIZE - 36),
  ) as [number, number]
  context.drawImage(
    image,
    x + (PICTURE_SIZE - width) / 2,
    y + (PICTURE_SIZE - height) / 2,
    width,
    height,
  )
}

/** Splits an area from top to bottom, in proportion to `shares`. */
function rowsOf(area: Area, shares: number[]): Area[] {
  const total = shares.reduce((sum, share) => sum + share)
  let y = area.y
  return shares.map((share) => {
    const height = (area.height * share) / total
    y += height
    return { ...area, y: y - height, height }
  })
}

function paint(
  context: CanvasRenderingContext2D,
  content: BoardContent,
  image?: HTMLImageElement,
): void {
  const { text, note = '', choices = [] } = content
  const hasWriting = Boolean(text || note || choices.length > 0)
  const scale = context.canvas.width / PIXELS.width
  context.setTransform(scale, 0, 0, scale, 0, 0)
  paintSlate(context, image || note || choices.length > 0 || text.length > 24 ? [] : undefined)
  if (image)
    drawPicture(context, image, hasWriting ? MARGIN * 1.6 : (PIXELS.width - PICTURE_SIZE) / 2)

  const x = MARGIN + (image ? PICTURE_SIZE + MARGIN * 1.9 : 0)
  const area = {
    x,
    y: MARGIN / 2,
    width: PIXELS.width - x - MARGIN,
    height: PIXELS.height - MARGIN,
  }
  const noteShare = note ? Math.min(3, 0.6 + note.length / 70) : 0
  const choiceRows = Math.ceil(choices.length / 2)
  const shares = [text ? 1 + Math.min(1, text.length / 80) : 0, noteShare, choiceRows * 0.62]
  const [top = area, middle = area, bottom = area] = hasWriting ? rowsOf(area, shares) : []
  writeIn(context, text, top, choices.length > 0 ? 76 : 118, PALETTE.chalk)
  writeIn(context, note, middle, 56, CHALK.note)
  choices.forEach((choice, place) => {
    const [width, height] = [bottom.width / 2, bottom.height / choiceRows]
    const cell = {
      x: bottom.x + (place % 2) * width + 8,
      y: bottom.y + Math.floor(place / 2) * height + 4,
      width: width - 16,
      height: height - 8,
    }
    writeIn(context, choice, { ...cell, x: cell.x + 12, width: cell.width - 24 }, 46, PALETTE.white)
    const outline = new Path2D()
    outline.roundRect(cell.x, cell.y, cell.width, cell.height, 18)
    Object.assign(context, { strokeStyle: CHALK.outline, lineWidth: 2 })
    context.stroke(outline)
  })
}

async function loadImage(src: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!src) return undefined
  const image = Object.assign(new Image(), { src })
  // A picture that does not arrive leaves the board to the writing.
  return image.decode().then(
    () => image,
    () => undefined,
  )
}

/**
 * A texture that keeps showing what `findContent` gives. `onPainted` is called for the writing, and
 * again if a picture or a font had to be waited for.
 */
export function createLessonBoard(
  findContent: () => BoardContent,
  onPainted?: () => void,
): CanvasTexture {
  const map = paintTexture(PIXELS.width, PIXELS.height, () => {})
  let latest: BoardContent | undefined
  let held: HTMLImageElement | undefined

  /** Returns whether the size changed, which wipes the board. */
  function fitWindow(): boolean {
    const scale = innerWidth * devicePixelRatio > NARROW_WINDOW ? 2 : 1
    if (map.image.width === PIXELS.width * scale) return false
    Object.assign(map.image, { width: PIXELS.width * scale, height: PIXELS.height * scale })
    // The copy on the GPU cannot change its size.
    map.dispose()
    return true
  }

  function repaint(content: BoardContent): void {
    const context = map.image.getContext('2d')
    if (context) paint(context, content, held)
    map.needsUpdate = true
    onPainted?.()
  }

  async function show(content: BoardContent): Promise<void> {
    if (content.pictureUrl !== latest?.pictureUrl) held = undefined
    latest = content
    repaint(content)
    const writing = JSON.stringify({ ...content, pictureUrl: '' })
    if (document.fonts.check(fontOf(16), writing) && (held || !content.pictureUrl)) return
    const [image] = await Promise.all([loadImage(content.pictureUrl), loadLettering(writing)])
    if (latest !== content) return
    held = image
    repaint(content)
  }

  fitWindow()
  listen(window, 'resize', () => latest && fitWindow() && repaint(latest))
  // As text, so that the board is repainted only when what it says has changed.
  computed(() => JSON.stringify(findContent())).subscribe((text) => show(JSON.parse(text)))
  return map
}
