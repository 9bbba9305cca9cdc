import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Installing, other pages, and pictures, of which a package takes only those that it uses. */
const NOT_FOR_PLAY = /^(?:sw\.js|social\.jpg|pictures\/)|\.webmanifest$|\/index\.html$/

/** Writes `files.json`, which lists what a SCORM package of the site must hold. */
export function fileListPlugin(folder: string): Plugin {
  const dist = join(folder, 'dist')
  return {
    name: 'lexicade:file-list',
    apply: 'build',
    // After the bundle and the public files are written, and before any other site is copied in.
    writeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        const paths = readdirSync(dist, { recursive: true, encoding: 'utf8' })
          .filter((path) => statSync(join(dist, path)).isFile())
          .map((path) => path.replaceAll('\\', '/'))
          .filter((path) => !NOT_FOR_PLAY.test(path))
        writeFileSync(join(dist, 'files.json'), JSON.stringify(paths.toSorted()))
      },
    },
  }
}
