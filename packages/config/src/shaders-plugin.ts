import type { Plugin } from 'vite'

/** three's name for a material's shader. `meshphysical` is the standard material's too. */
export type Shader =
  | 'meshbasic'
  | 'meshlambert'
  | 'meshphong'
  | 'meshphysical'
  | 'sprite'
  | 'depth'
  | 'shadow'

const REFUSAL = JSON.stringify(
  '#error This build leaves out the shader: add it to `shaders` in defineSite.',
)

/** A material that turns one of these on will need it taken off the list. */
const UNUSED_FEATURES = `toon iridescence transmission clearcoat envmap cube_uv lightprobes
  tonemapping_pars skin morph batching clipping logdepthbuf alphahash dithering
  aomap bumpmap displacementmap lightmap normalmap`.split(/\s+/)

/** Leaves out three's other shaders, and the features that no game uses. A bundler cannot drop them. */
export function shadersPlugin(kept: readonly Shader[]): Plugin {
  const features = [...UNUSED_FEATURES, ...(kept.includes('meshphysical') ? [] : ['physical'])]
  const unusedChunk = new RegExp(`three/src/.*/ShaderChunk/\\w*(${features.join('|')})`)
  const unusedShader = new RegExp(
    `three/src/.*/ShaderLib/(?!(${kept.join('|')})\\.)\\w+\\.glsl\\.js$`,
  )
  return {
    name: 'lexicade:shaders',
    apply: 'build',
    load: {
      filter: { id: [unusedShader, unusedChunk] },
      handler: (id) =>
        unusedChunk.test(id)
          ? `export default ''`
          : `export const vertex = ${REFUSAL}, fragment = vertex`,
    },
  }
}
