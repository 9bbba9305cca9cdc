import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { freePort } from './free-port.ts'
import { emptyScratch, ROOT } from './scratch.ts'

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']

test('the nginx configuration serves the assembled site (needs Debian’s nginx)', async () => {
  const { folder, sh, remove } = emptyScratch()
  const port = await freePort()
  const server = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('root /srv/lexicade', `root ${folder}/site`)
  const tempPaths = TEMP_PATHS.map((name) => `${name}_temp_path ${folder}/temp;`).join(' ')
  writeFileSync(
    join(folder, 'nginx.conf'),
    `pid ${folder}/pid; events {} http { include /etc/nginx/mime.types; access_log off; ${tempPaths}\n${server} }`,
  )
  const nginx = `/usr/sbin/nginx -e ${folder}/log -c ${folder}/nginx.conf`
  sh(`node "${ROOT}/apps/cli/dist/lexicade.js" assemble site && chmod -R a+rX . && ${nginx}`)
  onTestFinished(() => (sh(`${nginx} -s stop`), remove()))

  const headersOf = async (path) =>
    Object.fromEntries((await fetch(`http://127.0.0.1:${port}/${path}`)).headers)
  const script = readdirSync(join(folder, 'site/bookworm/assets')).find((name) =>
    /^index.*\.js$/.test(name),
  )
  expect(await headersOf('bookworm')).toMatchObject({
    'content-type': 'text/html',
    'cache-control': 'no-cache',
  })
  for (const path of ['no/such', 'bookworm/pictures/']) {
    const page = await fetch(`http://127.0.0.1:${port}/${path}`)
    expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('href="/"')])
  }
  expect(await headersOf('bookworm/sw.js')).toMatchObject({ 'cache-control': 'no-cache' })
  expect(await headersOf('bookworm/manifest.webmanifest')).toMatchObject({
    'content-type': 'application/manifest+json',
  })
  expect(await headersOf(`bookworm/assets/${script}`)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'public, max-age=31536000, immutable',
  })
})
