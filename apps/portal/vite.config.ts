import { defineSite } from '@lexicade/config/vite'
import { pagePlugins } from './scripts/page-plugin.ts'

export default defineSite({ plugins: pagePlugins() })
