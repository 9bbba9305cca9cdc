import type { Plugin } from 'vite'
import { dropMethods } from './drop-methods.ts'

/** All that `sim/` calls of cannon-es, and that its solver calls in turn. */
const USED_METHODS = new Set(['solve', 'sleep', 'set', 'setZero', 'copy', 'vadd', 'vmul'])

/** Leaves out cannon-es's rays, 3D shapes and 3D motion, which the planar bodies never use. */
export function cannonPlugin(): Plugin {
  return {
    name: 'lexicade:cannon',
    apply: 'build',
    transform: {
      filter: { id: /cannon-es\.js$/ },
      handler: (source) =>
        dropMethods(source, (name) => !USED_METHODS.has(name))
          // A few statements at the top of its one file would keep the rest.
          .replace(/^Ray\.\w+ = .*$/gm, '')
          .replace(/^(const \S+ = )?new (?=\w+\(\);)/gm, '$1/* @__PURE__ */ new '),
    },
  }
}
