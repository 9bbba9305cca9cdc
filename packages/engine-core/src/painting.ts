import { CanvasTexture, MeshBasicMaterial, SRGBColorSpace } from 'three'

/** A texture drawn in code, which costs no download. */
export function paintTexture(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  // Keeps the pixels in main memory, where they outlive a lost GPU.
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('This browser cannot draw on a canvas.')
  paint(context)
  const texture = new CanvasTexture(canvas)
  texture.colorSpace = SRGBColorSpace
  return texture
}

/** Fills the whole of a canvas whose context has no transform. */
export function fillCanvas(
  context: CanvasRenderingContext2D,
  style: string | CanvasGradient,
): void {
  context.fillStyle = style
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)
}

/** Fills a shape given as SVG path data. */
export function fillPath(
  context: CanvasRenderingContext2D,
  style: string | CanvasGradient,
  path: string,
): void {
  context.fillStyle = style
  context.fill(new Path2D(path))
}

const SPOT_SIZE = 64
const SPOT_STOPS = 8

/** A white disc that fades to nothing at its rim: tint it for a glow or a soft shadow. */
export function softSpotTexture(): CanvasTexture {
  return paintTexture(SPOT_SIZE, SPOT_SIZE, (context) => {
    const middle = SPOT_SIZE / 2
    const fade = context.createRadialGradient(middle, middle, 0, middle, middle, middle)
    for (let stop = 0; stop <= SPOT_STOPS; stop++) {
      const distance = stop / SPOT_STOPS
      fade.addColorStop(distance, `rgb(255 255 255 / ${(1 + Math.cos(distance * Math.PI)) / 2})`)
    }
    fillCanvas(context, fade)
  })
}

/** A soft round shadow for a plane to show, which costs far less than a shadow map. */
export function blobShadowMaterial(color: string, opacity: number): MeshBasicMaterial {
  const blending = { transparent: true, depthWrite: false, fog: false }
  return new MeshBasicMaterial({ ...blending, map: softSpotTexture(), color, opacity })
}
