import { seedRandom } from '@lexicade/engine-core/random'

/** A short id that stands for a text. */
export const hashOf = (text: string): string =>
  seedRandom(text)
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join('-')
