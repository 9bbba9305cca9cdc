import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** A folder of data files that a site serves as they are. */
export interface DataFolder {
  /** Its name in the site. */
  name: string
  source: string
  /** Whether it works offline from the first visit. Otherwise each file does once it has been used. */
  precache: boolean
}

/** Serves the folder, in a build and in development alike. */
export function folderPlugin({ name, source }: DataFolder): Plugin {
  const files = readdirSync(source)
  const read = (file: string): Buffer => readFileSync(join(source, file))
  return {
    name: `lexicade:folder:${name}`,
    configureServer(server) {
      server.middlewares.use(`/${name}`, (request, response, next) => {
        const file = files.find((each) => request.url === `/${each}`)
        if (file) response.end(read(file))
        else next()
      })
    },
    generateBundle() {
      for (const file of files) {
        this.emitFile({ type: 'asset', fileName: `${name}/${file}`, source: read(file) })
      }
    },
  }
}
