import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import type { Plugin } from 'vite'

/** A folder of data files that a site serves. */
export interface DataFolder {
  /** Its name in the site. */
  name: string
  source: string
  /** Whether it works offline from the first visit. Otherwise each file does once it has been used. */
  precache: boolean
  /**
   * Serves each file as `<its name>.bin`, in the zlib format that engine-core's `inflate` reads.
   * A host may compress what it sends, but an offline copy stores the files inflated.
   */
  deflated?: boolean
}

/** Serves the folder, in a build and in development alike. */
export function folderPlugin({ name, source, deflated }: DataFolder): Plugin {
  const files = readdirSync(source)
  const pathOf = (file: string): string => `/${file}${deflated ? '.bin' : ''}`
  function read(file: string): Buffer {
    const bytes = readFileSync(join(source, file))
    return deflated ? deflateSync(bytes) : bytes
  }
  return {
    name: `lexicade:folder:${name}`,
    configureServer(server) {
      server.middlewares.use(`/${name}`, (request, response, next) => {
        const file = files.find((each) => request.url === pathOf(each))
        if (file) response.end(read(file))
        else next()
      })
    },
    generateBundle() {
      for (const file of files) {
        this.emitFile({ type: 'asset', fileName: name + pathOf(file), source: read(file) })
      }
    },
  }
}
