// What lets separate teams work in one repository: caching, versions, deployment and new games.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { scratchCheckout } from './scratch.ts'

const GAMES = ['bookworm', 'categories', 'fall-words', 'wordwalk']
let copy

beforeAll(() => {
  copy = scratchCheckout()
  copy.sh('pnpm build')
})
afterEach(() => copy.sh('git reset -q --hard && git clean -qfd'))
afterAll(() => copy.remove())

const touch = (file) => appendFileSync(join(copy.folder, file), '\n')

function staleBuilds() {
  const { tasks } = JSON.parse(copy.sh('pnpm exec turbo run build --dry-run=json'))
  return tasks
    .filter(
      ({ task, command, cache }) =>
        task === 'build' && command !== '<NONEXISTENT>' && cache.status === 'MISS',
    )
    .map(({ directory }) => directory.replace('apps/', ''))
    .toSorted()
}

function bumpedBy(name, bump) {
  // Changesets that are waiting for a release would bump their own packages.
  copy.sh('rm -f .changeset/*.md')
  writeFileSync(
    join(copy.folder, '.changeset/trial.md'),
    `---\n'@lexicade/${name}': ${bump}\n---\n\nA change.\n`,
  )
  copy.sh('pnpm exec changeset version')
  const changed = copy.sh('git diff --name-only -G\'"version":\' -- "*/package.json"')
  return changed
    .trim()
    .split('\n')
    .map((path) => path.split('/')[1])
    .toSorted()
}

test('a second build is all cache hits', () => {
  expect(copy.sh('pnpm build')).toMatch(/(\d+) cached, \1 total/)
})

test.each([
  ['apps/bookworm/src/save.ts', ['bookworm']],
  ['packages/word-data/src/lessons/lesson.ts', [...GAMES, 'cli', 'teacher']],
  ['packages/ui-kit/src/shell/shell.tsx', [...GAMES, 'cli', 'portal', 'teacher']],
  ['apps/teacher/src/main.tsx', ['teacher', 'wordwalk']],
  ['apps/bookworm/site.json', [...GAMES, 'portal', 'teacher']],
])('editing %s rebuilds its consumers and nothing else', (file, consumers) => {
  touch(file)
  expect(staleBuilds()).toEqual(consumers.toSorted())
})

test('a change to one game deploys that game alone', () => {
  touch('apps/bookworm/src/save.ts')
  expect(JSON.parse(copy.sh('pnpm exec tsx scripts/changed-sites.ts HEAD'))).toEqual(['bookworm'])
  expect(JSON.parse(copy.sh('pnpm exec tsx scripts/changed-sites.ts'))).toHaveLength(5)
})

test('the teachers’ site deploys with WordWalk, and alone too once it has an address', () => {
  touch('apps/teacher/src/main.tsx')
  const changed = (addresses) =>
    JSON.parse(
      copy.sh('pnpm exec tsx scripts/changed-sites.ts HEAD', { LEXICADE_ADDRESSES: addresses }),
    )
  const before = 'portal=https://p.example wordwalk=https://w.example'
  expect(changed(before)).toEqual(['wordwalk'])
  expect(changed(`${before} teacher=https://t.example`)).toEqual(['teacher', 'wordwalk'])
})

test('a changeset for audio bumps it and its dependents only', () => {
  expect(bumpedBy('audio', 'minor')).toEqual(
    [...GAMES, 'audio', 'classroom', 'cli', 'portal', 'teacher', 'ui-kit'].toSorted(),
  )
})

test('a changeset for a game bumps that game alone', () => {
  expect(bumpedBy('bookworm', 'minor')).toEqual(['bookworm'])
})

test('a generated game is small, passes its checks, works offline and is on the portal', () => {
  copy.sh('pnpm new-game word-ladder')
  const folder = join(copy.folder, 'apps/word-ladder')
  const lines = copy.sh(
    'git ls-files --others --exclude-standard apps/word-ladder | xargs cat | wc -l',
  )
  expect(Number(lines)).toBeLessThan(200)

  copy.sh('pnpm install --no-frozen-lockfile && pnpm lint && pnpm typecheck && pnpm build')
  copy.sh('pnpm exec vitest run checks/formats')
  // The shared tests have its name in their titles.
  expect(copy.sh('pnpm exec playwright test --grep "word-ladder|apps/portal"')).toMatch(
    /\d+ passed/,
  )
  expect(readdirSync(join(folder, 'dist'))).toEqual(
    expect.arrayContaining(['sw.js', 'manifest.webmanifest']),
  )
  expect(readFileSync(join(copy.folder, 'apps/portal/dist/index.html'), 'utf8')).toContain(
    'href="word-ladder/"',
  )
  expect(copy.sh('git status --porcelain packages')).toBe('')
})
