import { defineSite } from '@lexicade/config/vite'
import { definitionsPlugin } from './scripts/definitions-plugin.ts'

export default defineSite({
  preload: [/\.dawg$/],
  notices: ['src/audio/NOTICE.md', 'node_modules/@lexicade/word-data/data/NOTICES.md'],
  plugins: [definitionsPlugin()],
})
