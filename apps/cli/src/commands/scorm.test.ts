import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { createTestBed } from '../test-bed.ts'

function setUp(material) {
  const bed = createTestBed()
  const page = '<html lang="en"><link rel="manifest" href="./manifest.webmanifest"></html>'
  const files = { 'files.json': '["index.html"]', 'index.html': page, 'pictures/cat.svg': '<svg/>' }
  for (const [path, text] of Object.entries(files)) bed.write(`apps/bookworm/dist/${path}`, text)
  const [file, out] = [bed.write('in.json', JSON.stringify(material)), join(bed.folder, 'out.zip')]
  return {
    out,
    scorm: (game = 'bookworm') => bed.lexicade('scorm', file, '--game', game, '--out', out),
  }
}

test('a package holds the game, its material and only the pictures that it uses', async () => {
  const own = { term: 'dog', picture: 'data:image/png;base64,AAAA' }
  const list = {
    title: 'Cats & <dogs>',
    lang: 'en',
    entries: [{ term: 'cat', picture: 'cat' }, own, { term: '猫' }],
  }
  const { out, scorm } = setUp(list)
  expect(await scorm()).toMatchObject({
    status: 0,
    err: expect.stringContaining('Left out of bookworm: “猫”'),
  })
  const files = unzipSync(readFileSync(out))
  const text = (path) => strFromU8(files[path])
  const listed = Array.from(
    text('imsmanifest.xml').matchAll(/<file href="(.*)"/g),
    ([, path]) => path,
  )
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', ...listed])
  expect(listed).toEqual(['index.html', 'pictures/cat.svg', 'launch.html', 'material.json'])
  expect(JSON.parse(text('material.json'))).toEqual(list)
  expect(text('imsmanifest.xml') + text('launch.html')).not.toContain('<dogs>')
  expect(text('index.html')).toMatch(/^<html data-scorm="#list=1\.[\w-]+" lang="en"><\/html>$/)
})

test.each([
  ['bookworm', 1, 'plays word lists'],
  ['wordwalk', 1, 'has not been built'],
  ['chess', 2, 'one of wordwalk'],
])('a lesson for %s is refused, and nothing is written', async (game, status, message) => {
  const { out, scorm } = setUp({
    title: 'T',
    questions: [{ prompt: '?', choices: ['a', 'b'], correct: [0] }],
  })
  expect(await scorm(game)).toMatchObject({ status, err: expect.stringContaining(message) })
  expect(existsSync(out)).toBe(false)
})
