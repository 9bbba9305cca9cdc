import type { Page } from '@playwright/test'

export interface Reading {
  /** WebGL objects made and not yet deleted, by kind. */
  live: Record<string, number>
  programsLinked: number
  /** The draw calls of each frame that drew. */
  frames: number[]
}

function install() {
  const reading: Reading = { live: {}, programsLinked: 0, frames: [] }
  const context = WebGL2RenderingContext.prototype
  const spy = (method: string, onCall: () => void) => {
    const original = Reflect.get(context, method)
    Reflect.set(context, method, function (this: unknown, ...args: unknown[]) {
      onCall()
      return original.apply(this, args)
    })
  }
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer']) {
    const count = (change: number) => (reading.live[kind] = (reading.live[kind] ?? 0) + change)
    spy(`create${kind}`, () => count(1))
    spy(`delete${kind}`, () => count(-1))
  }
  spy('linkProgram', () => reading.programsLinked++)
  let calls = 0
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    spy(`draw${kind}`, () => {
      if (calls++ === 0) queueMicrotask(() => (reading.frames.push(calls), (calls = 0)))
    })
  }
  Object.assign(window, { webglReading: reading })
}

/** Watches a page's WebGL calls from outside. Call it before opening the page. */
export async function meterWebgl(page: Page) {
  await page.addInitScript(install)
  const read = () => page.evaluate<Reading>('webglReading')
  return {
    read,
    /** Waits until `count` more frames have been drawn. */
    async frames(count: number) {
      const drawn = await page.evaluate<number>('webglReading.frames.length')
      await page.waitForFunction(
        (goal) => Reflect.get(window, 'webglReading').frames.length >= goal,
        drawn + count,
      )
    },
  }
}
