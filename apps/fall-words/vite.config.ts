import { EXTRA_CHARACTERS } from '@lexicade/classroom/fit/falling-letters'
import { typefacePlugin } from '@lexicade/config/typeface'
import { defineSite } from '@lexicade/config/vite'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { cannonPlugin } from './scripts/bundle/cannon-plugin.ts'
import { chunksPlugin } from './scripts/bundle/chunks-plugin.ts'
import { threePlugin } from './scripts/bundle/three-plugin.ts'

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export default defineSite({
  preload: [/\/renderer-/, /typeface-letters/],
  // Only the tray's small print is lighter, and it can follow.
  startsInBold: true,
  joinedForMaterial: 'shared',
  shaders: ['meshbasic', 'meshlambert', 'meshphong', 'depth', 'shadow'],
  notices: ['src/audio/NOTICE.md', '../../packages/word-data/data/NOTICES.md'],
  contentReader: 'scripts/read-content.ts',
  wordPictures: { names: PICTURE_NAMES },
  plugins: [
    cannonPlugin(),
    threePlugin(),
    chunksPlugin(),
    typefacePlugin({
      letters: { weight: 500, characters: CAPITALS + CAPITALS.toLowerCase() },
      extras: { weight: 500, characters: EXTRA_CHARACTERS, deflated: true },
    }),
  ],
})
