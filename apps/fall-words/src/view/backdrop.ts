import { paintTexture } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import type { Size } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import {
  Color,
  CustomBlending,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  NoBlending,
  PlaneGeometry,
} from 'three'
import { PLACES, type Place } from '../content/places.ts'
import type { Layout } from './layout.ts'

type Dress = SceneOptions<unknown, unknown>['dress']

/** Large enough to fill any window. */
const BACKDROP_UNITS = 160
const FADE_SECONDS = 0.4
const TINT_RATE = 10
/** A window that is being resized is painted once it has stopped. */
const SETTLE_MS = 120

/**
 * A place's pastel shows at once, and its picture fades in when it has been downloaded and painted.
 * The picture is one unlit quad, so it costs the same whatever is in it, and its colours are exact.
 */
export interface Backdrop {
  mesh: Mesh
  /** The colour to clear the canvas with. */
  sky: Color
  show(place: Place, size: Size, layout: Layout): void
  /** Returns whether it is still fading. */
  draw(seconds: number): boolean
}

export function createBackdrop(dress: Dress, wake: () => void): Backdrop {
  // It has a map from the start, so that the picture needs no new shader.
  const material = new MeshBasicMaterial({
    map: paintTexture(1, 1, () => {}),
    blending: CustomBlending,
    depthTest: false,
    opacity: 0,
  })
  const mesh = new Mesh(new PlaneGeometry(BACKDROP_UNITS, BACKDROP_UNITS), shadeByVertex(material))
  mesh.renderOrder = -1
  const [sky, wantedSky] = [new Color(), new Color()]
  let wanted: Place | undefined
  let painted: Place | undefined
  let paintedWidth = 0
  let requests = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  async function paint(own: number, place: Place, size: Size, layout: Layout): Promise<void> {
    if (own !== requests) return
    const { paintPlace } = await import('./places/paint-place.ts')
    const map = await paintPlace(place, size, layout, BACKDROP_UNITS)
    if (own !== requests) return
    if (painted !== place) material.opacity = 0
    material.map?.dispose()
    material.map = map
    painted = place
    paintedWidth = size.width
    wake()
  }

  return {
    mesh,
    sky,
    show(place, size, layout) {
      wantedSky.set(PLACES[place].sky)
      // In a wider window the old picture's edges would smear, so it fades out.
      if (size.width > paintedWidth) painted = undefined
      const own = ++requests
      // The game is whole without its scenery, so a failed download waits for the next level.
      const start = (): void => dress(() => paint(own, place, size, layout).catch(() => {}))
      clearTimeout(timer)
      if (wanted) timer = setTimeout(start, SETTLE_MS)
      else {
        sky.copy(wantedSky)
        start()
      }
      wanted = place
    },
    draw(seconds) {
      const before = material.opacity
      const change = ((painted === wanted ? 1 : -3) * seconds) / FADE_SECONDS
      material.opacity = MathUtils.clamp(before + change, 0, 1)
      material.blending = material.opacity < 1 ? CustomBlending : NoBlending
      mesh.visible = material.opacity > 0
      sky.lerp(wantedSky, Math.min(1, seconds * TINT_RATE))
      return material.opacity !== before
    },
  }
}
