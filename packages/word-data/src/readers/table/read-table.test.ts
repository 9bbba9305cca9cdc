import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../../scripts/build-workbook.ts'
import { outline } from '../../../scripts/outline.ts'
import { readMaterial } from '../read-material.ts'

/** In these tests, ¶ ends a row. */
const read = (text, decisions) => readMaterial(text.replaceAll('¶', '\n'), { decisions })
const lines = async (text, decisions) => outline((await read(text, decisions)).material)

describe('headers of word lists', () => {
  it.each([
    ['English,Español', 'en', 'es'],
    ['ANGLAIS,FRANCAIS', 'en', 'fr'],
    ['Englisch,Türkisch', 'en', 'tr'],
    ['Spanish,English', 'es', 'en'],
    ['英語,日本語', 'en', 'ja'],
    ['EN,PL', 'en', 'pl'],
    ['French word,Meaning in English', 'fr', 'en'],
    ['Word,Translation (Italian)', 'en', 'it'],
    ['New Words,Simple definition', 'en', undefined],
    ['Word/Phrase,What it means', 'en', undefined],
    ['Vokabel,Übersetzung', 'en', undefined],
    ['Animal,Name At Home', 'en', undefined],
  ])('reads %s', async (header, lang, meaningLang) => {
    const { material } = await read(`${header}¶cat,gato¶dog,perro¶hen,gallina`)
    expect(outline(material)).toEqual(['cat = gato', 'dog = perro', 'hen = gallina'])
    expect([material.lang, material.meaningLang]).toEqual([lang, meaningLang])
  })

  it.each([
    'word,Wort¶cat,Katze',
    'German,Deutsch¶French,Französisch',
    'key,llave¶cat,gato',
    'Monday,Montag¶Friday,Freitag',
  ])('finds none in %j', async (text) => {
    expect(await lines(text)).toHaveLength(2)
  })

  it('reads a Markdown table, whatever its header says', async () => {
    const { material } = await read('## Pets¶¶| beast | at home |¶|:--|--:|¶| **cat** | a \\| b |')
    expect(material).toMatchObject({ title: 'Pets', entries: [{ term: 'cat', meaning: 'a | b' }] })
  })

  it('names each column, row and picture that it leaves out', async () => {
    const { material, warnings } = await read(
      'Pets¶Learn these by Friday¶No.,Word,Part of speech,Meaning,French,Picture¶1,cat,n,gato,chat,Cat¶2,dog,n,perro,chien,https://example.org/dog.png',
    )
    expect(outline(material)).toEqual(['cat = gato [cat]', 'dog = perro'])
    expect(warnings.join()).toMatch(/by Friday.*No\..*Part of speech.*French.*example\.org/)
  })
})

describe('tables of questions', () => {
  it.each([
    ['row numbers and times', '21;Not hot?;warm;cold;wet;30;2¶22;Not up?;down;top;;20;1'],
    ['a time after the key', 'Not hot?,warm,cold,wet,B,20¶Not up?,down,top,,A,20'],
    ['points after the key', 'Not hot?,warm,cold,wet,2,1¶Not up?,down,top,,1,1'],
    [
      'a topic first',
      'Opposites\tNot hot?\twarm\tcold\twet\tcold¶Opposites\tNot up?\tdown\ttop\t\tdown',
    ],
    [
      'an explanation last',
      'Not hot?,warm,cold,wet,b,Ice is cold.¶Not up?,down,top,,a,Rain falls down.',
    ],
    ['rows of two widths', 'Not hot?,warm,cold,wet,B¶Not up?,down,top,A'],
    [
      'numbers with a point',
      '1.0, Not hot?, warm, cold, wet, 20.0, 2.0¶2.0, "Not up?", down, top, , 20.0, 1.0',
    ],
    [
      'choices before the question',
      'Pick from,Question,Answer¶warm;cold;wet,Not hot?,cold¶down;top,Not up?,down',
    ],
    ['keys from zero', 'Not hot?,warm,cold,wet,1¶Not up?,down,top,,0'],
    ['stars', 'Not hot?,warm,*cold,wet¶Not up?,down*,top,'],
    ['choices in one cell', 'Not hot?,warm|cold|wet,cold¶Not up?,down|top,down'],
    ['a program’s list', `Not hot?,"['warm', 'cold', 'wet']",cold¶Not up?,"['down', 'top']",down`],
    [
      'an unknown header',
      'Item,First,Second,Third,Which¶Not hot?,warm,cold,wet,2¶Not up?,down,top,,1',
    ],
    ['an unknown question', 'id,Stem,A,B,C,Key¶7,Not hot?,warm,cold,wet,B¶9,Not up?,down,top,,A'],
    [
      'unknown choices',
      'Question,Alt1,Alt2,Alt3,Answer¶Not hot?,warm,cold,wet,cold¶Not up?,down,top,,down',
    ],
    [
      'answers beside the correct one',
      'Item,Answers,Correct¶Not hot?,warm;cold;wet,cold¶Not up?,down;top,down',
    ],
    ['an unknown key', 'Question,A,B,C,Good one¶Not hot?,warm,cold,wet,B¶Not up?,down,top,,A'],
    [
      'labels in one cell',
      'Task,Pick from,Answer¶Not hot?,A) warm B) cold C) wet,B¶Not up?,"a. down, b. top",a',
    ],
    [
      'an index',
      'question,choice_1,choice_2,choice_3,answer_index¶Not hot?,warm,cold,wet,1¶Not up?,down,top,,0',
    ],
    [
      'Quizizz',
      'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link¶Not hot?,Multiple Choice,warm,cold,wet,2,30,¶Not up?,Multiple Choice,down,top,,1,30,¶,,,,,,30,',
    ],
    [
      'spare numbered rows',
      '1,Not hot?,warm,cold,wet,20,2¶2,Not up?,down,top,,20,1¶3,,,,,,¶4,,,,,20,',
    ],
  ])('reads %s', async (_name, text) => {
    const { material, skipped } = await read(text)
    expect(outline(material)).toEqual(['Not hot? warm/*cold/wet', 'Not up? *down/top'])
    expect(skipped).toEqual([])
  })

  it('tells a time limit from choices that are numbers', async () => {
    expect(await lines('1,2+2?,7,4,9,20,2¶2,3+3?,6,8,12,30,1')).toEqual([
      '2+2? 7/*4/9',
      '3+3? *6/8/12',
    ])
  })

  it('keeps wrong answers under names that it does not know, and asks', async () => {
    const { material, ambiguities } = await read(
      'Question,Answer,Trap,Other trap¶Not hot?,cold,warm,wet',
    )
    expect(outline(material)).toEqual(['Not hot? *cold/warm/wet'])
    expect(ambiguities).toMatchObject([{ id: 'layout' }])
  })

  it('reads a test that was typed down one column of a sheet', async () => {
    const workbook = buildWorkbook({ Test: [['1. Up?'], ['a) x'], ['b) y'], ['Ans: b']] })
    expect(outline((await readMaterial(workbook)).material)).toEqual(['Up? x/*y'])
  })
})

describe('decisions', () => {
  const verbs = 'go,went,gone,ir¶be,was,been,ser¶buy,bought,bought,comprar'

  it.each([
    verbs,
    'Name,Class,Mark,Age¶Al,7b,61,12¶Jo,7c,78,11¶Bo,7d,54,13',
    'date,amount,balance¶2026-01-02,12.50,80.25¶2026-01-03,4.20,76.05',
  ])('refuses %j with its table', async (text) => {
    await expect(read(text)).rejects.toMatchObject({
      message: expect.stringContaining('give each column its role'),
      table: { rows: expect.any(Array) },
    })
  })

  it('builds from the roles that were chosen', async () => {
    expect((await lines(verbs, { 'column-A': 'term', 'column-D': 'meaning' }))[0]).toBe('go = ir')
    expect((await lines(verbs, { layout: 'right-first' }))[0]).toBe('go *went/gone/ir')
  })

  it('lets a choice displace a guess', async () => {
    const { material, table } = await read('English,Español,Deutsch¶cat,gato,Katze', {
      'column-C': 'meaning',
    })
    expect(material).toMatchObject({ meaningLang: 'de', entries: [{ meaning: 'Katze' }] })
    expect(table.roles).toEqual(['term', 'ignore', 'meaning'])
  })

  it('takes or drops a header', async () => {
    expect(await lines('front,back¶up,down', { header: 'none' })).toEqual([
      'front = back',
      'up = down',
    ])
    expect(await lines('up,down¶in,out', { header: '1' })).toEqual(['in = out'])
  })

  it('names a column that the material has no place for', async () => {
    const { warnings } = await read('Question,Correct,Wrong,Example¶Up?,x,y,Look up.')
    expect(warnings).toEqual(['Column D was left out: a lesson has no place for “Example”.'])
  })
})

it.each([
  [
    ['English', 'Español', 'Example sentence', 'Topic'],
    ['bed', 'cama', 'Go to bed.', 'Home'],
    'bed = cama (Go to bed.) #Home',
  ],
  [['Question', 'A', 'B', 'C', 'Answer', 'Points'], ['Up?', 'x', 'y', 'z', 'B', '1'], 'Up? x/*y/z'],
  [['Frage', 'Richtig', 'Falsch 1', 'Falsch 2'], ['Up?', 'x', 'y', 'z'], 'Up? *x/y/z'],
])('reads %j in any order, case and separator', async (names, cells, expected) => {
  const orders = fc.shuffledSubarray([...names.keys()], { minLength: names.length })
  const separators = fc.constantFrom(',', ';', '\t', ' | ')
  const cases = fc.constantFrom('toString', 'toUpperCase', 'toLowerCase')
  await fc.assert(
    fc.asyncProperty(orders, separators, cases, async (order, separator, toCase) => {
      const join = (row) => order.map((at) => row[at]).join(separator)
      expect(await lines(`${join(names)[toCase]()}\r\n${join(cells)}`)).toEqual([expected])
    }),
    { numRuns: 50 },
  )
})
