import { signal, type ReadonlySignal } from '@preact/signals'
import { PerspectiveCamera, Scene, type Camera, type Object3D, type WebGLRenderer } from 'three'
import { createGovernor } from './governor.ts'
import { createEmitter, disposeAll, listen, type Dispose } from './listen.ts'
import { createLoop } from './loop.ts'
import { onPixelRatioChange } from './pixel-ratio.ts'
import { tierSettings, type QualityChoice, type Tier } from './quality.ts'
import { createSurface, type Finish, type Surface } from './surface.ts'
import { warmUp } from './warm-up.ts'

const INPUT_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'click',
  'keydown',
  'keyup',
] as const

export interface StageOptions {
  /** The canvas fills this element. Listen for pointers on it: the canvas may be replaced. */
  container: HTMLElement
  /** A perspective camera's aspect follows the container. Frame it further from `size`. */
  camera: Camera
  quality: ReadonlySignal<QualityChoice>
  /** Turns shadow maps on, in the tiers that can afford them. */
  shadows?: boolean
}

export interface Size {
  width: number
  height: number
}

export interface Stage {
  readonly scene: Scene
  /** The container's size in CSS pixels. */
  readonly size: ReadonlySignal<Size>
  readonly tier: ReadonlySignal<Tier>
  /**
   * Runs `listener` now and for each new or restored context. Whatever lives only on the GPU, such
   * as a render target, must be made again there.
   */
  onContext(listener: (renderer: WebGLRenderer) => void): Dispose
  /**
   * Compiles every material in the scene, hidden ones too, draws the first frame, and keeps drawing.
   * `frame` returns true while anything more than ambient motion is going on.
   */
  start(frame: (seconds: number) => boolean): void
  /** Adds things to a scene that has started, and compiles their materials at once, hidden ones too. */
  add(...objects: Object3D[]): void
  /** For changes that no input caused. Input wakes the stage by itself. */
  wake(): void
  dispose: Dispose
}

function fitCamera(camera: Camera, { width, height }: Size): void {
  if (!(camera instanceof PerspectiveCamera)) return
  camera.aspect = width / height
  camera.updateProjectionMatrix()
}

export function createStage({ container, camera, quality, shadows = false }: StageOptions): Stage {
  const scene = new Scene()
  const governor = createGovernor()
  const contexts = createEmitter<WebGLRenderer>()
  const wantedTier = (choice = quality.peek()): Tier =>
    choice === 'auto' ? governor.tier() : choice
  const measure = (): Size => ({
    width: Math.max(1, container.clientWidth),
    height: Math.max(1, container.clientHeight),
  })
  const tier = signal(wantedTier())
  const size = signal(measure())
  fitCamera(camera, size.peek())
  let advance: ((seconds: number) => boolean) | undefined
  let surface = openSurface()

  function wantedFinish(): Finish {
    const settings = tierSettings(tier.peek(), devicePixelRatio)
    return { antialias: settings.antialias, shadows: shadows && settings.shadows }
  }

  function openSurface(): Surface {
    return createSurface({
      container,
      ...wantedFinish(),
      onRestored: prepareContext,
      onAbandoned: replaceSurface,
    })
  }

  function replaceSurface(): void {
    surface.dispose()
    surface = openSurface()
    prepareContext()
  }

  function prepareContext(): void {
    contexts.emit(surface.renderer)
    if (advance) drawFirstFrame()
  }

  function drawFirstFrame(): void {
    sizeCanvas()
    warmUp(surface.renderer, scene, camera)
    surface.renderer.render(scene, camera)
    wake()
  }

  function sizeCanvas(): void {
    const { width, height } = size.peek()
    const { pixelRatio } = tierSettings(tier.peek(), devicePixelRatio)
    surface.renderer.setDrawingBufferSize(width, height, pixelRatio)
  }

  /** Resizing clears a canvas, so this draws too. */
  function fitCanvas(): void {
    sizeCanvas()
    surface.renderer.render(scene, camera)
  }

  /** A new context costs a pause, so the old one stays wherever only the pixel ratio differs. */
  function applyTier(): void {
    if (!surface.has(wantedFinish())) replaceSurface()
    else if (advance) fitCanvas()
  }

  function resize(): void {
    const next = measure()
    if (next.width === size.peek().width && next.height === size.peek().height) return
    fitCamera(camera, next)
    size.value = next
    if (advance) fitCanvas()
    wake()
  }

  function frame(seconds: number): boolean {
    const isBusy = advance?.(seconds) ?? false
    // A new tier may compile shaders, so it waits for the move to end.
    if (!isBusy && wantedTier() !== tier.peek()) {
      tier.value = wantedTier()
      applyTier()
    } else {
      surface.renderer.render(scene, camera)
    }
    return isBusy
  }

  const loop = createLoop({
    frame,
    onScreenFrame: (ms, drew) => quality.peek() === 'auto' && governor.observe(ms, drew),
    shouldRest: () => quality.peek() === 'auto' && governor.wantsRest(),
  })

  function wake(): void {
    if (advance && !document.hidden) loop.wake()
    else loop.stop()
  }

  const resizes = new ResizeObserver(resize)
  resizes.observe(container)

  return {
    scene,
    size,
    tier,
    wake,
    onContext(listener) {
      listener(surface.renderer)
      return contexts.on(listener)
    },
    add(...objects) {
      scene.add(...objects)
      if (advance) drawFirstFrame()
    },
    start(gameFrame) {
      resize()
      advance = gameFrame
      advance(0)
      drawFirstFrame()
    },
    dispose: disposeAll(
      ...INPUT_EVENTS.map((type) => listen(window, type, wake, { capture: true, passive: true })),
      listen(document, 'visibilitychange', wake),
      onPixelRatioChange(applyTier),
      quality.subscribe(wake),
      () => resizes.disconnect(),
      loop.stop,
      () => surface.dispose(),
    ),
  }
}
