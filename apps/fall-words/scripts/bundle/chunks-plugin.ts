import type { Plugin, Rolldown } from 'vite'

type Group = Rolldown.CodeSplittingGroup

const atStart = (name: string, test: RegExp): Group => ({ name, test, tags: ['$initial'] })

/**
 * Downloads share the line evenly, so small files finish first. These arrive in the order that they
 * are needed, and each has run by the time the next is in: three small ones for the page, then the
 * scene's models, then the renderer.
 */
export function chunksPlugin(): Plugin {
  const groups: Group[] = [
    atStart('physics', /\/sim\/simulation\.ts$/),
    atStart('shell', /\/(node_modules|packages)\//),
    atStart('game', /\/src\/(?!main\.tsx)/),
    // Apart from the scene, or a word list could not begin its stage until three had come.
    { name: 'download-json', test: /\/download-json\.ts$/ },
    { name: 'scene', test: /\/view\/scene\.ts$/ },
    { name: 'renderer', test: /\/engine-core\/src\/stage\.ts$/ },
  ]
  return {
    name: 'lexicade:chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
  }
}
