import type { Plugin } from 'vite'

/**
 * Lets the bundler drop cannon-es's rays and 3D shapes. The planar bodies use neither, but a few
 * statements at the top of its one file refer to them.
 */
export function cannonPlugin(): Plugin {
  return {
    name: 'lexicade:cannon',
    apply: 'build',
    transform: {
      filter: { id: /cannon-es\.js$/ },
      handler: (source) =>
        source
          .replace(/^Ray\.\w+ = .*$/gm, '')
          .replace(/^(const \S+ = )?new (?=\w+\(\);)/gm, '$1/* @__PURE__ */ new ')
          .replace('Box.calculateInertia(halfExtents, this.mass, I);', ''),
    },
  }
}
