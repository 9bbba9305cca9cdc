import { defineSite } from '@lexicade/config/vite'

export default defineSite({
  pages: ['teacher/index.html'],
  notices: ['src/audio/NOTICE.md', 'src/content/pictures/NOTICE.md'],
})
