import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readProjectTemplate } from '../../scripts/read-template.ts'
import { filesIn } from '../assembly/site.ts'
import { createTestBed } from '../test-bed.ts'

test('writes a project that refers to nothing in the workspace, and never over another', async () => {
  const { lexicade, folder, write } = createTestBed()
  write('template.json', JSON.stringify(readProjectTemplate()))
  const project = `${folder}/Word Ladder`
  const read = (file) => readFileSync(`${project}/${file}`, 'utf8')
  expect((await lexicade('new', project, '--title', 'The "Ladder"')).status).toBe(0)
  expect(JSON.parse(read('site.json'))).toMatchObject({ id: 'word-ladder', title: 'The "Ladder"' })
  expect(JSON.parse(read('package.json')).devDependencies['@lexicade/config']).toMatch(/^\^\d/)
  expect(filesIn(project).map(read).join()).not.toMatch(/workspace:|catalog:|\.\.\/packages|\{\{\w/)
  expect((await lexicade('new', project)).err).toContain('not an empty folder')
})
