// The promise that whatever was stored or shared opens in every later version.
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { listGames } from '../packages/config/src/site.ts'
import { decodeLink } from '../packages/engine-core/src/link.ts'
import { openEnvelope } from '../packages/engine-core/src/versioned.ts'
import { ROOT } from './scratch.ts'

/** Every save and link format states its version like this, so none can go unnoticed. */
const STATED_VERSION = /\bversion: (?:\d+|[A-Z_]+)(?=,| \})/g

const filesIn = (owner) =>
  readdirSync(join(ROOT, owner, 'src'), { recursive: true, encoding: 'utf8' }).map((file) =>
    join(ROOT, owner, 'src', file),
  )
const owners = ['apps', 'packages'].flatMap((room) =>
  readdirSync(join(ROOT, room)).map((name) => `${room}/${name}`),
)

const modules = await Promise.all(
  owners.flatMap((owner) =>
    filesIn(owner)
      .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
      .map((path) => ({ path, stated: readFileSync(path, 'utf8').match(STATED_VERSION)?.length }))
      .filter(({ stated }) => stated)
      .map(async ({ path, stated }) => {
        const formats = Object.values(await import(path)).filter((each) => each?.version)
        return { owner, file: relative(ROOT, path), stated, formats }
      }),
  ),
)

async function open(format, fixture) {
  if (!format.kind) return openEnvelope(format, fixture)
  // A link with no schema holds a plain name.
  const { fragment } = fixture
  return {
    status: 'ok',
    data: format.schema ? await decodeLink(format, fragment) : fragment.split('.')[1],
  }
}

test('every game has a format, and so does a package', () => {
  const games = listGames(join(ROOT, 'apps')).map(({ id }) => `apps/${id}`)
  expect(modules.map(({ owner }) => owner)).toEqual(
    expect.arrayContaining([...games, 'packages/engine-core']),
  )
})

describe.each(modules)('$file', ({ owner, stated, formats }) => {
  const cases = formats.flatMap((format) =>
    Array.from({ length: format.version }, (_, at) => {
      const stem = format.kind ? `${format.kind}-link` : format.name
      return { format, version: at + 1, name: `${stem}-v${at + 1}.json` }
    }),
  )

  test('exports each of its formats', () => {
    expect(formats).toHaveLength(stated)
  })

  test.each(cases)('has fixtures/$name, which opens whole', async ({ format, version, name }) => {
    const path = filesIn(owner).find((file) => file.endsWith(join('fixtures', name)))
    if (!path) throw new Error(`${owner} has no fixtures/${name}. See docs/saves.md.`)
    const fixture = JSON.parse(readFileSync(path, 'utf8'))
    const content = fixture[format.kind ?? 'data']
    expect(fixture.version ?? Number(/=(\d+)\./.exec(fixture.fragment)[1])).toBe(version)
    // An old version's fixture also says what it must be migrated to.
    const data = version < format.version ? fixture.migrated : content
    expect(await open(format, fixture)).toEqual({ status: 'ok', data })
  })
})
