import { linksFrom } from '@lexicade/config/addresses'
import { defineSite } from '@lexicade/config/vite'
import { definitionsFolder } from '@lexicade/word-data/node'
import { PICTURE_NAMES } from '@lexicade/word-data/picture-search'
import { READY_PICTURES } from '@lexicade/word-data/ready-lessons'
import { gamesPlugin } from './scripts/games-plugin.ts'
import { PUPILS_PAGE, pupilsPagePlugin } from './scripts/pupils-page-plugin.ts'

const site = defineSite({
  pages: [PUPILS_PAGE],
  plugins: [gamesPlugin(), pupilsPagePlugin()],
  wordPictures: { names: PICTURE_NAMES, precache: READY_PICTURES },
  precacheFileReaders: true,
  webAssembly: true,
  folders: [{ name: 'definitions', source: definitionsFolder, precache: false }],
  notices: ['node_modules/@lexicade/word-data/data/NOTICES.md', 'src/collect/NOTICE.md'],
})

export default {
  ...site,
  define: { ...site.define, SITE_LINKS: JSON.stringify(linksFrom(process.cwd())) },
}
