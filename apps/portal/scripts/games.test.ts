import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { h } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { expect, onTestFinished, test } from 'vitest'
import { Page } from '../src/page/page.tsx'
import { listedGames } from './games.ts'

const LADDER = {
  id: 'ladder',
  title: 'Up & <down>',
  description: 'Climb.',
  url: 'https://ladder.example/',
}

function render(entries: object[]): string {
  const apps = mkdtempSync(join(tmpdir(), 'lexicade-'))
  onTestFinished(() => rmSync(apps, { recursive: true }))
  const portal = join(apps, 'portal')
  mkdirSync(portal)
  const files = { 'games.json': JSON.stringify(entries), 'ladder.webp': '' }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(portal, name), text)
  return renderToString(h(Page, { name: 'Games', games: listedGames(portal), teacherUrl: '' }))
}

test('a game in games.json gets a card, and a place under Today if it has a daily', () => {
  const html = render([{ ...LADDER, picture: 'ladder.webp', hasDaily: true }])
  expect(html).toMatch(/data-game="ladder" data-listed.*?src=".\/ladder.webp".*?Up &amp; &lt;down/)
  expect(html).toContain('href="https://ladder.example/"')
  expect(html).toContain('href="https://ladder.example/#daily"')
  expect(render([LADDER])).not.toContain('#daily')
})

test.each([
  [[{ ...LADDER, url: 'ladder.example' }], 'An address starts with'],
  [[{ ...LADDER, picture: 'https://ladder.example/a.png' }], 'Name a file'],
  [[{ ...LADDER, picture: 'gone.webp' }], 'gone.webp, the picture of ladder, is not there'],
  [[{ ...LADDER, daily: true }], 'daily'],
  [[LADDER, LADDER], 'Two sites have the id "ladder"'],
])('%j stops the build, and says why', (entries, cause) => {
  expect(() => render(entries)).toThrow(cause)
})
