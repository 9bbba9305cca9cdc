import { embedTeachersSite } from '@lexicade/config/embed-plugin'
import { defineSite } from '@lexicade/config/vite'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { READY_PICTURES } from '@lexicade/word-data/ready-lessons'

export default defineSite({
  plugins: [embedTeachersSite()],
  startsInBold: true,
  joinedForMaterial: 'all',
  shaders: ['meshbasic', 'meshlambert', 'meshphong'],
  notices: ['src/audio/NOTICE.md'],
  wordPictures: { names: PICTURE_NAMES, precache: READY_PICTURES },
})
