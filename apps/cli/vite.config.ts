import { chmodSync, readFileSync } from 'node:fs'
import { noticesPlugin } from '@lexicade/config/notices-plugin'
import { DICTIONARY_PATHS } from '@lexicade/word-data/node'
import { defineConfig, type Plugin } from 'vite'

const copyDictionary: Plugin = {
  name: 'copy-dictionary',
  generateBundle() {
    const source = readFileSync(DICTIONARY_PATHS['english-v2'])
    this.emitFile({ type: 'asset', fileName: 'dictionary.dawg', source })
  },
}

const makeExecutable: Plugin = {
  name: 'make-executable',
  writeBundle: () => chmodSync('dist/lexicade.js', 0o755),
}

// Everything is bundled, so that the installed command has no dependencies.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    ssrEmitAssets: true,
    rolldownOptions: { output: { entryFileNames: 'lexicade.js' } },
  },
  plugins: [
    copyDictionary,
    makeExecutable,
    noticesPlugin(process.cwd(), ['node_modules/@lexicade/word-data/data/NOTICES.md'], false),
  ],
})
