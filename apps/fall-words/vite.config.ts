import { EXTRA_CHARACTERS } from '@lexicade/classroom/fit/falling-letters'
import { typefacePlugin } from '@lexicade/config/typeface'
import { defineSite } from '@lexicade/config/vite'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { cannonPlugin } from './scripts/cannon-plugin.ts'

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export default defineSite({
  preload: [/typeface-letters/],
  notices: ['src/audio/NOTICE.md', '../../packages/word-data/data/NOTICES.md'],
  contentReader: 'scripts/read-content.ts',
  wordPictures: { names: PICTURE_NAMES },
  plugins: [
    cannonPlugin(),
    typefacePlugin({
      letters: { weight: 500, characters: CAPITALS + CAPITALS.toLowerCase() },
      extras: { weight: 500, characters: EXTRA_CHARACTERS },
    }),
  ],
})
