import { defineSite } from '@lexicade/config/vite'
import { definitionsFolder } from '@lexicade/word-data/node'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { COLLECTIONS } from './src/content/library/collections.ts'

export default defineSite({
  preload: [/english-v2-common.*\.dawg$/],
  startsInBold: true,
  joinedForMaterial: 'shared',
  wholeScene: true,
  shaders: ['meshbasic', 'meshlambert', 'meshphysical'],
  notices: ['src/audio/NOTICE.md', 'node_modules/@lexicade/word-data/data/NOTICES.md'],
  folders: [{ name: 'definitions', source: definitionsFolder, precache: true, deflated: true }],
  wordPictures: { names: PICTURE_NAMES, precache: COLLECTIONS.map(({ picture }) => picture) },
})
