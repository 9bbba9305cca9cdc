import { defineSite } from '@lexicade/config/vite'
import { pagePlugin } from './scripts/page-plugin.ts'

export default defineSite({ plugins: [pagePlugin()] })
