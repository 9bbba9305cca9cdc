import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HOSTING_TAG, type Hosting } from '@lexicade/classroom/hosting'
import { editMeta } from './assembly/html.ts'
import { createTestBed, type TestBed } from './test-bed.ts'

const SITES = ['portal', 'teacher', 'wordwalk', 'categories', 'bookworm']
const DIRECTORY = '{&quot;name&quot;:&quot;Lexicade&quot;,&quot;games&quot;:[]}'
const WORKER = 'keep([{url:"index.html",revision:"0"},{url:"icon.svg",revision:"0"}])'
const PORTAL_BODY =
  '<h1 class="wordmark" data-brand="wordmark">Lexicade</h1><main><template id="listed-card"><a href="{{url}}">{{title}}</a></template></main>'

const pageOf = (id: string): string =>
  `<html><head><title>${id}</title><meta name="lexicade-directory" content="${DIRECTORY}"></head>` +
  `<body>${id === 'portal' ? PORTAL_BODY : `<div id="splash"><h1>${id}</h1></div>`}</body></html>`

interface HostingBed extends TestBed {
  /** Assembles into `www`, with this config and these files beside it. */
  assemble(
    config: object,
    files?: Record<string, string>,
    ...args: string[]
  ): ReturnType<TestBed['lexicade']>
  /** A file of `www`. */
  read(path: string): string
  hostingOf(site: string): Hosting | undefined
}

/** For tests: the test bed, with a miniature of each real site. */
export function createHostingBed(): HostingBed {
  const bed = createTestBed()
  for (const id of SITES) {
    bed.write(`apps/${id}/site.json`, JSON.stringify({ title: id }))
    bed.write(`apps/${id}/dist/index.html`, pageOf(id))
    bed.write(`apps/${id}/dist/sw.js`, WORKER)
    bed.write(`apps/${id}/dist/icon.svg`, '<svg/>')
    bed.write(`apps/${id}/dist/pictures/cat.svg`, '<svg><g/></svg>')
    bed.write(`apps/${id}/dist/pictures/cow.svg`, '<svg><g/></svg>')
  }
  const read = (path: string): string => readFileSync(join(bed.folder, 'www', path), 'utf8')
  return {
    ...bed,
    read,
    assemble(config, files = {}, ...args) {
      for (const [path, text] of Object.entries(files)) bed.write(`school/${path}`, text)
      const file = bed.write('school/config.json', JSON.stringify({ name: 'Hill', ...config }))
      return bed.lexicade('assemble', join(bed.folder, 'www'), '--config', file, ...args)
    },
    hostingOf(site) {
      let found: Hosting | undefined
      editMeta<Hosting>(read(`${site}/index.html`), HOSTING_TAG, (data) => (found = data))
      return found
    },
  }
}
