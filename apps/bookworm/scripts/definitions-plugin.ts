import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SiteOptions } from '@lexicade/config/vite'
import { definitionsFolder } from '@lexicade/word-data/node'

type Plugin = NonNullable<SiteOptions['plugins']>[number]

const readShard = (file: string): Buffer => readFileSync(join(definitionsFolder, file))

/** Serves the definition files from `definitions/`, in a build and in development alike. */
export function definitionsPlugin(): Plugin {
  const files = readdirSync(definitionsFolder)
  return {
    name: 'bookworm:definitions',
    configureServer(server) {
      server.middlewares.use('/definitions', (request, response, next) => {
        const file = files.find((name) => request.url === `/${name}`)
        if (file) response.end(readShard(file))
        else next()
      })
    },
    generateBundle() {
      for (const file of files) {
        this.emitFile({ type: 'asset', fileName: `definitions/${file}`, source: readShard(file) })
      }
    },
  }
}
