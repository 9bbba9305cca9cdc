import type { Plugin } from 'vite'
import { dropMethods } from './drop-methods.ts'

/** The game neither saves its models nor picks them by ray. `closePath` would bring every kind of curve. */
const UNUSED_METHOD = /^(toJSON|fromJSON|raycast|_computeIntersections|closePath)$/

/** Leaves out the methods of three that the game never uses, and that a bundler cannot drop. */
export function threePlugin(): Plugin {
  return {
    name: 'lexicade:fall-words-three',
    apply: 'build',
    transform: {
      filter: { id: /three\/src\//, code: /JSON\(|raycast\(/ },
      handler: (source) => dropMethods(source, (name) => UNUSED_METHOD.test(name)),
    },
  }
}
