import { typefacePlugin } from '@lexicade/config/typeface'
import { defineSite } from '@lexicade/config/vite'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { levelShardPath } from './src/content/schedule.ts'
import { ACCENTED_CHARACTERS, PLAIN_CHARACTERS } from './src/view/characters.ts'

export default defineSite({
  pages: ['maker/index.html'],
  startsFlat: true,
  preloadAtHome: [levelShardPath(1)],
  joinedForMaterial: 'shared',
  shaders: ['meshbasic', 'meshlambert'],
  notices: ['src/audio/NOTICE.md'],
  wordPictures: { names: PICTURE_NAMES },
  plugins: [
    typefacePlugin({
      plain: { weight: 800, characters: PLAIN_CHARACTERS },
      accented: { weight: 800, characters: ACCENTED_CHARACTERS },
    }),
  ],
})
