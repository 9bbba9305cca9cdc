import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listGames } from '../packages/config/src/site.ts'
import { PUBLISHED } from '../scripts/api/report.ts'
import { ROOT } from './scratch.ts'

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8')

test.each(PUBLISHED)('%s publishes what it exports in the workspace', (name) => {
  const { exports, publishConfig } = JSON.parse(read('packages', name, 'package.json'))
  const compiled = Object.entries<string>(exports).map(([subpath, source]) => [
    subpath,
    source.replace(/^(\.\/src\/.*)\.tsx?$/, '$1.js').replace('./src/', './dist/'),
  ])
  expect(publishConfig.exports).toEqual(Object.fromEntries(compiled))
})

test.each(PUBLISHED)('%s names its repository, as trusted publishing demands', (name) => {
  expect(JSON.parse(read('packages', name, 'package.json')).repository).toEqual({
    ...JSON.parse(read('package.json')).repository,
    directory: `packages/${name}`,
  })
})

test('a release waits for the full tests, and has no publishing token', () => {
  expect(read('.github/workflows/release.yml')).toMatch(
    /full: true[^]*needs: test[^]*id-token: write/,
  )
  expect(read('.github/workflows/release.yml')).not.toContain('secrets.')
  expect(read('.github/workflows/test.yml')).toContain('pnpm test:full')
})

test('no package names a game', () => {
  const titles = listGames(join(ROOT, 'apps')).map(({ title }) =>
    title.replace(/ (3D|Classroom)$/, ''),
  )
  const offenders = readdirSync(join(ROOT, 'packages')).flatMap((name) =>
    readdirSync(join(ROOT, 'packages', name, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(tsx?|css)$/.test(file) && !file.includes('.test.'))
      .filter((file) =>
        titles.some((title) => read('packages', name, 'src', file).includes(title)),
      ),
  )
  expect(offenders).toEqual([])
})

const GAMES = [...listGames(join(ROOT, 'apps')).map(({ id }) => `apps/${id}`), 'templates/game']

test.each(GAMES)(
  '%s has the same files at the top of src as every game, and the same main.tsx',
  (game) => {
    const files = readdirSync(join(ROOT, game, 'src')).filter((name) =>
      /(?<!\.test)\.\w+$/.test(name),
    )
    expect(files).toEqual([
      'announcements.ts',
      'game.ts',
      'input.ts',
      'main.tsx',
      'routes.ts',
      'save.ts',
      'sounds.ts',
    ])
    expect(read(game, 'src/main.tsx')).toBe(read(GAMES[0], 'src/main.tsx'))
  },
)

test.each(GAMES)('%s has only folders whose imports the linter keeps in order', (game) => {
  const ordered = ['audio', 'fixtures', 'sim', 'content', 'rules', 'play', 'view', 'hud', 'editor']
  const folders = readdirSync(join(ROOT, game, 'src')).filter((name) => !name.includes('.'))
  expect(ordered).toEqual(expect.arrayContaining(folders))
})

test('the commands in CI and the README use the pinned pnpm', () => {
  const { packageManager } = JSON.parse(read('package.json'))
  const named = `${read('.ci/run')} ${read('README.md')}`.match(/pnpm@[\d.]+\d/g)
  expect(new Set(named)).toEqual(new Set([packageManager]))
})

test('every file that the docs link to exists', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)]
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, path]) =>
        join(page, '..', path),
      ),
    )
    .filter((path) => !existsSync(join(ROOT, path)))
  expect(broken).toEqual([])
})

test('every file that the architecture page names in a package exists', () => {
  const paths = read('docs/architecture.md').match(
    /(?<=`)(engine-core|ui-kit|audio|word-data|config)\/src\/[^`]*/g,
  )
  expect(paths.length).toBeGreaterThan(10)
  expect(paths.filter((path) => !existsSync(join(ROOT, 'packages', path)))).toEqual([])
})
