import { readMaterialLink } from '@lexicade/word-data/material-link'
import { expect, test } from 'vitest'
import { createTestBed } from '../test-bed.ts'

function run(command, content, ...choices) {
  const { lexicade, write } = createTestBed()
  return lexicade(
    command,
    write('unit.txt', content),
    ...choices.flatMap((choice) => ['--choose', choice]),
  )
}

const UNIT = `English\tEspañol\tExample\tTopic
ticket\tbillete\tI bought a ticket at the station.\tTrains
platform\tandén\tWe waited on the wrong platform.\tTrains
timetable\thorario\tThe timetable changes in summer.\tTrains
delay\tretraso\tThere is a delay of ten minutes.\tTrains
carriage\tvagón\tOur carriage was nearly empty.\tTrains
passport\tpasaporte\tShow your passport to the officer.\tFlying
luggage\tequipaje\tMy luggage is too heavy to lift.\tFlying
take off\tdespegar\tPlanes take off every five minutes.\tFlying
boarding pass\ttarjeta de embarque\tShe lost her boarding pass again.\tFlying
customs\taduana\tThey opened his bag at customs.\tFlying
receptionist\trecepcionista\tAsk the receptionist for a map.\tHotels
lift\tascensor\tThe lift stops at every floor.\tHotels
towel\ttoalla\tCould I have a clean towel, please?\tHotels
pillow\talmohada\tThis pillow is as hard as a rock.\tHotels
bill\tfactura\tDad paid the bill before breakfast.\tHotels
bridge\tpuente\tCross the bridge and turn left.\tIn town
square\tplaza\tA market fills the square on Sundays.\tIn town
crossroads\tcruce\tGo straight on at the crossroads.\tIn town
souvenir\trecuerdo\tHe chose a souvenir for his aunt.\tIn town
get lost\tperderse\tVisitors often get lost in the old city.\tIn town`

test('list prints a word list, and lesson names what it leaves out of one', async () => {
  const { out, err } = await run('list', UNIT)
  expect(JSON.parse(out)).toMatchObject({ title: 'unit', lang: 'en', meaningLang: 'es' })
  expect(err).toBe('')
  const lesson = await run('lesson', UNIT)
  expect(JSON.parse(lesson.out).questions).toHaveLength(20)
  expect(lesson.err).toContain('leaves out the examples and the groups')
})

test('a unit of 20 entries with examples fits Google Classroom’s 2,024 characters', async () => {
  const { out } = await run('link', UNIT)
  expect(60 + out.length).toBeLessThan(2024)
  const { material } = await readMaterialLink(out)
  expect(material).toEqual(JSON.parse((await run('list', UNIT)).out))
  expect(material.entries.filter(({ example }) => example)).toHaveLength(20)
})

test('link opens a lesson too, and says when it leaves out own pictures', async () => {
  expect((await run('link', 'Up? {=x ~y}')).out).toMatch(/^#lesson=1\./)
  const entries = [{ term: 'me', picture: 'data:image/png;base64,AAAA' }]
  const { out, err } = await run('link', JSON.stringify({ title: 'T', lang: 'en', entries }))
  expect([out, err]).toEqual([
    expect.stringMatching(/^#list=1\./),
    expect.stringContaining('own pictures'),
  ])
})

test.each([
  ['list', 'Up? {=x ~y}', /holds questions.*lexicade lesson/],
  ['lesson', 'cat\ndog', /spelling list/],
  [
    'list',
    'go,went,gone,ir\nbe,was,been,ser',
    /B {2}ignore {2}went \| was[^]*--choose column-A=ROLE[^]*term, meaning/,
  ],
])('%s refuses %j with advice', async (command, content, advice) => {
  expect(await run(command, content)).toEqual({
    status: 1,
    out: '',
    err: expect.stringMatching(advice),
  })
})

test('a guessed table is shown, and --choose changes it', async () => {
  expect((await run('list', 'cat\tgato\ndog\tperro')).err).toMatch(
    /no header[^]*B {2}meaning {2}gato/,
  )
  const { out } = await run('list', 'cat\tgato\ndog\tperro', 'header=1', 'column-B=group')
  expect(JSON.parse(out).entries).toEqual([{ term: 'dog', group: 'perro' }])
})

test('a column of terms turns questions into a list', async () => {
  const { out } = await run(
    'list',
    'Not hot?\tcold\nNot up?\tdown',
    'column-B=term',
    'column-A=meaning',
  )
  expect(JSON.parse(out).entries[0]).toEqual({ term: 'cold', meaning: 'Not hot?' })
})

test.each([
  ['list', 'colum-A=term', /colum-A=term was not used.*column-A/],
  ['link', 'layout=sideways', /sideways was not used.*"terms"/],
  ['lesson', 'column-A=verb', /cannot be “verb”/],
  ['puzzles', 'colour=red', /colour=red was not used/],
])('%s reports --choose %s', async (command, choice, report) => {
  expect((await run(command, 'cat\tgato\tchat\ndog\tperro\tchien', choice)).err).toMatch(report)
})
