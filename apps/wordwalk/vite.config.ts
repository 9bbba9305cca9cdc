import { embedTeachersSite } from '@lexicade/config/embed-plugin'
import { defineSite } from '@lexicade/config/vite'

export default defineSite({
  plugins: [embedTeachersSite()],
  notices: ['src/audio/NOTICE.md', '../../packages/word-data/src/pictures/pictures/NOTICE.md'],
})
