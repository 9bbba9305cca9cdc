import { typefacePlugin } from '@lexicade/config/typeface'
import { defineSite } from '@lexicade/config/vite'

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export default defineSite({
  preload: [/typeface-letters/],
  notices: ['src/audio/NOTICE.md', '../../packages/word-data/data/NOTICES.md'],
  plugins: [
    typefacePlugin({ letters: { weight: 500, characters: CAPITALS + CAPITALS.toLowerCase() } }),
  ],
})
