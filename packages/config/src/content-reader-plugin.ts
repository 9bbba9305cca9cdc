import { join } from 'node:path'
import { build, type Plugin } from 'vite'
import { CONTENT_READER_FILE } from './content-reader.ts'

/**
 * Builds `entry` for Node, beside the site. It comes after the worker and the file list are
 * written, so that no player downloads it.
 */
export function contentReaderPlugin(folder: string, entry: string): Plugin {
  return {
    name: 'lexicade:content-reader',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        await build({
          configFile: false,
          root: folder,
          logLevel: 'warn',
          ssr: { noExternal: true },
          build: {
            ssr: join(folder, entry),
            emptyOutDir: false,
            copyPublicDir: false,
            minify: true,
            rolldownOptions: {
              output: { entryFileNames: CONTENT_READER_FILE, codeSplitting: false },
            },
          },
        })
      },
    },
  }
}
