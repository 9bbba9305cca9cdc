import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packageNotice } from './notices-plugin.ts'

function packageWith(name, files) {
  const folder = mkdtempSync(join(tmpdir(), 'lexicade-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const manifest = JSON.stringify({ name, version: '1.0.0', license: 'MIT' })
  for (const [file, text] of Object.entries({ 'package.json': manifest, ...files })) {
    writeFileSync(join(folder, file), text)
  }
  return folder
}

test('a notice has the package’s own licence, or the one supplied for it', () => {
  expect(packageNotice(packageWith('tiles', { LICENSE: 'Use it.' }))).toBe(
    'tiles 1.0.0 (MIT)\n\nUse it.',
  )
  expect(packageNotice(packageWith('nipplejs', {}))).toContain('Yoann Moinet')
  expect(packageNotice(packageWith('jszip', { LICENSE: 'MIT or GPL' }))).toContain('Knightley')
})

test('a missing or empty licence stops the build', () => {
  expect(() => packageNotice(packageWith('tiles', {}))).toThrow('tiles has no licence file')
  expect(() => packageNotice(packageWith('tiles', { 'LICENSE.md': '\n' }))).toThrow('is empty')
})
