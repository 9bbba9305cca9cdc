import type { Plugin } from 'vite'

const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g

/** All that the renderer asks of its headset support while there is no headset. */
const NO_HEADSET = `export class WebXRManager {
  enabled = false
  isPresenting = false
  addEventListener() {}
  removeEventListener() {}
  setAnimationLoop() {}
  getEnvironmentBlendMode() {}
  dispose() {}
}`

/** Passes on a flat texture, which is all that the renderer asks while there is no environment map. */
const NO_ENVIRONMENTS = `import { UVMapping } from '../../constants.js'
export class WebGLEnvironments {
  get(texture) {
    if (!texture || texture.mapping === UVMapping) return texture ?? null
    throw new Error('This build leaves out environment maps: see three-plugin.ts.')
  }
  dispose() {}
}`

/**
 * Builds three from its modules. Its one-file build keeps the whole animation system, which no game
 * uses, because those classes are set up by statements that a bundler dare not drop.
 */
export function threePlugin(): Plugin {
  return {
    name: 'lexicade:three',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
    }),
    // No game runs in a headset or has an environment map, but every renderer would bring their code.
    load: {
      filter: { id: /three\/src\/.*\/(WebXRManager|WebGLEnvironments)\.js$/ },
      handler: (id) => (id.endsWith('WebXRManager.js') ? NO_HEADSET : NO_ENVIRONMENTS),
    },
    // Shaders are strings, which no minifier touches. three's own build strips them too.
    transform: {
      filter: { id: /three\/src\/.*\.glsl\.js$/ },
      handler: (source) => source.replace(COMMENTS, '').replace(/\s*\n\s*/g, '\n'),
    },
  }
}
