import { chmodSync, readFileSync } from 'node:fs'
import { noticesPlugin } from '@lexicade/config/notices-plugin'
import { DICTIONARY_PATHS } from '@lexicade/word-data/node'
import { defineConfig, type Plugin } from 'vite'
import { readProjectTemplate } from './scripts/read-template.ts'

const copyDictionary: Plugin = {
  name: 'copy-dictionary',
  generateBundle() {
    const source = readFileSync(DICTIONARY_PATHS['english-v2'])
    this.emitFile({ type: 'asset', fileName: 'dictionary.dawg', source })
  },
}

const addTemplate: Plugin = {
  name: 'add-template',
  generateBundle() {
    const source = JSON.stringify(readProjectTemplate())
    this.emitFile({ type: 'asset', fileName: 'project-template.json', source })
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
    addTemplate,
    makeExecutable,
    noticesPlugin(process.cwd(), ['node_modules/@lexicade/word-data/data/NOTICES.md'], false),
  ],
})
