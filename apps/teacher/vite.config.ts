import { defineSite } from '@lexicade/config/vite'

export default defineSite({ notices: ['../../packages/word-data/src/pictures/pictures/NOTICE.md'] })
