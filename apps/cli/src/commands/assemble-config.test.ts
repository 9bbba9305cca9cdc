import { existsSync } from 'node:fs'
import { decodeLink } from '@lexicade/engine-core/link'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import { colord } from 'colord'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { swatchOf } from '../config/colours.ts'
import { createHostingBed } from '../hosting-bed.ts'

const LIST = 'term,meaning\ncat,gato\ndog,perro\nbird,pájaro\nhorse,caballo\n'
const QUIZ = 'Question,Correct answer,Wrong 1\nPast of go?,went,goed\n'
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg"/>'
const puzzle = (mark) =>
  ['a', 'b', 'c', 'd']
    .map((group) => `${group}${mark}: ${[1, 2, 3, 4].map((n) => mark + group + n).join(', ')}`)
    .join('\n')
const linksOf = (bed, game) => JSON.parse(bed.read(`${game}/hosted.json`))

test('each file is told by its content, and joins the menu of every game that plays it', async () => {
  const bed = createHostingBed()
  const files = { 'all/Año 2.csv': LIST, 'all/verbs.csv': QUIZ, 'week.txt': puzzle('x') }
  const { status, out } = await bed.assemble({ content: ['all', 'week.txt'] }, files)
  expect([status, out]).toEqual([0, expect.stringContaining('go/ano-2/')])
  const addressesIn = (game) => bed.hostingOf(game).content.map(({ address }) => address)
  expect(addressesIn('wordwalk')).toEqual(['ano-2', 'verbs'])
  expect(addressesIn('categories')).toEqual(['ano-2', 'week'])
  expect(addressesIn('bookworm')).toEqual(['ano-2'])
  expect(addressesIn('teacher')).toEqual(['ano-2', 'verbs'])

  const { 'ano-2': list, week } = linksOf(bed, 'categories')
  expect((await loadMaterial(list)).entries[2]).toEqual({ term: 'bird', meaning: 'pájaro' })
  expect(bed.read('go/ano-2/index.html')).toContain(`href="../../bookworm/${list}"`)
  expect(bed.read('go/week/index.html')).toContain(`replace("../../categories/${week}")`)
})

test('an address outlives edits and reordering, within a file too', async () => {
  const bed = createHostingBed()
  const firstWords = async () => {
    const { 'week-1': one, 'week-2': two, 'week-3': three } = linksOf(bed, 'categories')
    const puzzles = await Promise.all(
      [one, two, three].map((link = '') => decodeLink(puzzleLink, link)),
    )
    return puzzles.map((each) => each?.groups[0].words[0])
  }
  const week = (...texts) => ({ 'pets.csv': LIST, 'week.txt': texts.join('\n\n') })
  await bed.assemble({ content: ['pets.csv', 'week.txt'] }, week(puzzle('x'), puzzle('y')))
  const edited = puzzle('x').replace('xa1', 'new')
  const { err } = await bed.assemble(
    { content: ['week.txt', 'pets.csv'] },
    week(puzzle('z'), edited),
  )
  expect(await firstWords()).toEqual(['new', undefined, 'za1'])
  expect(err).toContain('go/week-2/ no longer opens anything')
  expect(existsSync(`${bed.folder}/www/go/week-2`)).toBe(false)
  expect(bed.read('go/pets/index.html')).toContain('4 words')
})

test('the advice for a renamed file of several puzzles brings their addresses back', async () => {
  const bed = createHostingBed()
  const text = `${puzzle('x')}\n\n${puzzle('y')}`
  await bed.assemble({ content: ['week.txt'] }, { 'week.txt': text })
  const { err } = await bed.assemble({ content: ['old.txt'] }, { 'old.txt': text })
  const [, address] = /week-2.*"address": "(.*)"/.exec(err)
  await bed.assemble({ content: [{ file: 'old.txt', address }] })
  expect(Object.keys(linksOf(bed, 'categories'))).toEqual(['week-1', 'week-2'])
})

test('a file in a folder can be given an address of its own', async () => {
  const bed = createHostingBed()
  await bed.assemble(
    { content: ['all', { file: './all/y8/pets.csv', address: 'y8' }] },
    { 'all/y7/pets.csv': LIST, 'all/y8/pets.csv': LIST },
  )
  expect(Object.keys(linksOf(bed, 'bookworm'))).toEqual(['pets', 'y8'])
})

test('a hex colour needs no #', async () => {
  const bed = createHostingBed()
  await bed.assemble({ colours: { primary: '1B4D89' } })
  expect(bed.read('brand.css')).toContain('--brand: #1b4d89')
})

test.each(['lists\\new.csv', 'C:\\Users\\a.csv', 'lists\\unit.csv'])(
  'the path %s is refused with the way to write it',
  async (path) => {
    const { lexicade, folder, write } = createHostingBed()
    const config = write('config.json', `{ "name": "Hill", "content": ["${path}"] }`)
    const { err } = await lexicade('assemble', `${folder}/www`, '--config', config)
    expect(err).toContain('write / in place of \\')
  },
)

test('a worker changes when the brand or the content does, and only then', async () => {
  const bed = createHostingBed()
  const workerAfter = async (colours, list) => {
    await bed.assemble({ colours, content: 'pets.csv' }, { 'pets.csv': list })
    return bed.read('bookworm/sw.js')
  }
  const first = await workerAfter('navy', LIST)
  expect(first).toMatch(/hosted\.json.*brand\.css/)
  expect(bed.read('sw.js')).toContain('go/pets/index.html')
  expect(await workerAfter('navy', LIST)).toBe(first)
  expect(await workerAfter('teal', LIST)).not.toBe(first)
  expect(await workerAfter('navy', `${LIST}cow,vaca`)).not.toBe(first)
})

test('a file of links gives what they hold, and a list that mentions one stays itself', async () => {
  const bed = createHostingBed()
  const link = `https://a.example/${(await bed.lexicade('link', bed.write('q.csv', QUIZ))).out}`
  await bed.assemble(
    { content: 'all' },
    { 'all/1.txt': `Verbs\n${link}`, 'all/2.csv': `${LIST}web,${link}` },
  )
  const notes = bed.hostingOf('wordwalk').content.map(({ note }) => note)
  expect(notes).toEqual(['1 question', '5 words'])
})

test('names stay text', async () => {
  const bed = createHostingBed()
  const name = '<i>"A" $& $1 \'B\'</script>'
  const config = {
    name,
    logo: 'logo.png',
    content: [{ file: 'pets.csv', title: name }],
    games: [{ title: name, description: 'Ours', url: 'https://games.example/a?b&c' }],
  }
  await bed.assemble(config, { 'logo.png': LOGO, 'pets.csv': LIST })
  for (const page of ['index', '404', 'go/index', 'go/pets/index', 'bookworm/index']) {
    expect(bed.read(`${page}.html`)).toContain('&#60;i&#62;&#34;A&#34; $&#38; $1')
    expect(bed.read(`${page}.html`)).not.toContain('<i>')
  }
  expect(bed.hostingOf('bookworm')).toMatchObject({ name, logo: 'logo.svg' })
  expect(bed.read('index.html')).toContain('<a href="https://games.example/a?b&#38;c">')
})

test('text can be read on any colour', () => {
  const channel = fc.integer({ min: 0, max: 255 })
  fc.assert(
    fc.property(fc.tuple(channel, channel, channel), (channels) => {
      const { colour, ink } = swatchOf(`rgb(${channels})`)
      expect(colord(ink).contrast(colour)).toBeGreaterThanOrEqual(4.5)
    }),
  )
})

test('a list’s own pictures reach the games, and are kept offline', async () => {
  const bed = createHostingBed()
  const picture = 'data:image/png;base64,iVBORw0KGgo='
  const list = JSON.stringify({ title: 'Us', lang: 'en', entries: [{ term: 'hall', picture }] })
  await bed.assemble({ content: ['us.json'] }, { 'us.json': list })
  const { entries } = await loadMaterial(linksOf(bed, 'wordwalk').us)
  expect(bed.read(`wordwalk/pictures/${entries[0].picture}.svg`)).toContain(picture)
  expect(bed.read('wordwalk/sw.js')).toContain(entries[0].picture)
})

test('a game’s own reader takes its levels', async () => {
  const bed = createHostingBed()
  bed.write(
    'apps/bookworm/dist/content-reader.mjs',
    `export const readContent = async (title) => [{ title, note: 'Level', fragment: '#a', parts: [] }]`,
  )
  await bed.assemble({ content: ['ramp.txt'] }, { 'ramp.txt': 'The ramp' })
  expect(linksOf(bed, 'bookworm')).toEqual({ ramp: '#a' })
  expect(existsSync(`${bed.folder}/www/bookworm/content-reader.mjs`)).toBe(false)
})

test.each([
  [{ name: undefined }, {}, /config\.json: "name" is missing/],
  [{ contents: [] }, {}, /config\.json: "contents" is not known/],
  [{ colours: { primary: 'red;}' } }, {}, /"colours", "primary" must be a solid colour/],
  [{ content: [{ file: 'a.csv', address: '../a' }] }, {}, /item 1, "address" may have only/],
  [{ games: [{ title: 'A', description: 'B', url: 'javascript:a' }] }, {}, /"url" must be/],
  [{ logo: 'logo.png' }, { 'logo.png': 'words' }, /logo\.png: This is not a PNG/],
  [{ content: ['a.csv', 'b.csv'] }, { 'b.csv': '' }, /a\.csv does not exist[^]*b\.csv: /],
  [{ content: ['a.txt'] }, { 'a.txt': puzzle('x').replace(', xa4', '') }, /a\.txt: .*has 3 words/],
  [{ content: ['a.txt'] }, { 'a.txt': '#list=1.cut' }, /a\.txt: This list link is damaged/],
  [{ content: ['a.csv', 'a.txt'] }, { 'a.csv': LIST, 'a.txt': LIST }, /share the address "a"/],
])('%j is refused by name, and nothing is written', async (config, files, cause) => {
  const bed = createHostingBed()
  expect(await bed.assemble(config, files)).toMatchObject({
    status: 1,
    err: expect.stringMatching(cause),
  })
  expect(existsSync(`${bed.folder}/www`)).toBe(false)
})
