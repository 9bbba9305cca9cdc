import { WebGLRenderer } from 'three'
import type { Dispose } from './listen.ts'

/** How long a browser gets to restore a lost context before a new canvas takes over. */
const RESTORE_TIMEOUT_MS = 3000

/** What cannot change without a new context, or without compiling every shader again. */
export interface Finish {
  antialias: boolean
  shadows: boolean
}

export interface SurfaceOptions extends Finish {
  container: HTMLElement
  onRestored(): void
  onAbandoned(): void
}

export interface Surface {
  renderer: WebGLRenderer
  has(finish: Finish): boolean
  dispose: Dispose
}

/** A canvas and its WebGL context. */
export function createSurface(options: SurfaceOptions): Surface {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { antialias: options.antialias, alpha: false })
  // For a game that plays on without it, so that Settings offers no choice of graphics.
  options.container.toggleAttribute('data-no-webgl', !context)
  if (!context) throw new DOMException('WebGL 2 is not available.', 'NoWebGLError')
  const renderer = new WebGLRenderer({ canvas, context })
  renderer.shadowMap.enabled = options.shadows
  canvas.ariaHidden = 'true'
  options.container.prepend(canvas)

  const listeners = new AbortController()
  let restoreTimer: ReturnType<typeof setTimeout> | undefined
  const onLost = (): void =>
    void (restoreTimer = setTimeout(options.onAbandoned, RESTORE_TIMEOUT_MS))
  const onRestored = (): void => {
    clearTimeout(restoreTimer)
    options.onRestored()
  }
  canvas.addEventListener('webglcontextlost', onLost, { signal: listeners.signal })
  canvas.addEventListener('webglcontextrestored', onRestored, { signal: listeners.signal })

  function dispose(): void {
    listeners.abort()
    clearTimeout(restoreTimer)
    renderer.dispose()
    if (!context?.isContextLost()) renderer.forceContextLoss()
    canvas.remove()
  }

  const has = ({ antialias, shadows }: Finish): boolean =>
    antialias === options.antialias && shadows === options.shadows

  return { renderer, has, dispose }
}
