import { describe, expect, it } from 'vitest'
import { outline } from '../../../scripts/outline.ts'
import { readMaterial } from '../read-material.ts'

/** In these tests, ¶ ends a line. */
const read = (text, decisions) => readMaterial(text.replaceAll('¶', '\n'), { decisions })
const entries = async (text, decisions) => outline((await read(text, decisions)).material)

describe('spelling lists', () => {
  it.each([
    'half¶T-shirt¶ice cream',
    'half, T-shirt, ice cream.',
    'half;T-shirt;ice cream',
    'half\tT-shirt\tice cream',
    '1. half¶2. T-shirt¶3) ice cream',
    '1\thalf¶2\tT-shirt¶3\tice cream',
    '• half¶¶• T-shirt¶¶- **ice cream**',
    'half,¶T-shirt,¶ice cream',
    'Words¶half¶T-shirt¶ice cream',
    '["half", "T-shirt", "ice cream"]',
  ])('reads %j', async (text) => {
    expect(await entries(text)).toEqual(['half', 'T-shirt', 'ice cream'])
  })

  it.each(['Week 3¶one¶two', '# Week 3¶one¶two', 'Week 3¶1. one¶2. two', 'Week 3: one, two'])(
    'takes the title of %j',
    async (text) => {
      const { material } = await read(text)
      expect(material).toEqual({
        title: 'Week 3',
        lang: 'en',
        entries: [{ term: 'one' }, { term: 'two' }],
      })
    },
  )

  it('groups words under their headings', async () => {
    const grouped = ['cat #Pets', 'dog #Pets', 'fig #Food', 'egg #Food']
    expect(await entries('Pets:¶cat¶dog¶¶Food:¶fig¶egg')).toEqual(grouped)
  })

  it('asks whether lines that pair off are cards', async () => {
    const text = 'cat¶gato¶dog¶perro'
    expect((await read(text)).ambiguities).toMatchObject([{ id: 'lines', chosen: 'words' }])
    expect(await entries(text, { lines: 'cards' })).toEqual(['cat = gato', 'dog = perro'])
  })

  it('asks whether commas on several lines make columns', async () => {
    const text = 'cat, gato, chat¶dog, perro, chien'
    expect((await read(text)).ambiguities).toMatchObject([{ id: 'commas', chosen: 'words' }])
    expect(await entries(text, { commas: 'columns' })).toEqual(['cat = gato', 'dog = perro'])
  })
})

describe('terms with meanings', () => {
  it.each([
    ['mixed dashes', 'shy - not bold¶keen – very eager¶well-off -not poor'],
    [
      'numbers and bold',
      '1. **shy** — not bold¶2. **keen** — very eager¶3. **well-off** — not poor',
    ],
    ['bullets and colons', '- **shy:** not bold¶- **keen**: very eager¶- well-off: not poor'],
    ['Word’s numbering', '1.\tshy\tnot bold¶2.\tkeen\tvery eager¶3.\twell-off\tnot poor'],
    ['a title', 'People¶¶shy = not bold¶keen = very eager¶well-off = not poor'],
    ['spare separators', 'shy;not bold;;¶keen;very eager;;¶well-off;not poor;;¶;;;'],
    ['spare tabs', '\tshy\tnot bold\t\t¶\tkeen\tvery eager\t\t¶\twell-off\tnot poor\t'],
    ['spare columns', ',shy,,not bold¶,keen,,very eager¶,well-off,,not poor'],
    ['aligned columns', 'shy       not bold¶keen      very eager¶well-off  not poor'],
    ['cards', 'shy¶not bold¶¶keen¶very eager¶¶well-off¶not poor'],
    [
      'numbered cards under a title',
      'People¶¶1. shy¶not bold¶¶2. keen¶very eager¶¶3. well-off¶not poor',
    ],
    ['alternate lines', 'shy¶not bold¶keen¶very eager¶well-off¶not poor'],
    ['word classes', 'shy\tadj.\tnot bold¶keen\tadj.\tvery eager¶well-off\t(adj)\tnot poor'],
    ['word classes last', 'shy,not bold,adjective¶keen,very eager,adj¶well-off,not poor,adjective'],
    [
      'pronunciations',
      'shy | /ʃaɪ/ | not bold¶keen | /kiːn/ | very eager¶well-off | /wɛl/ | not poor',
    ],
    ['row numbers', '7,shy,not bold¶8,keen,very eager¶9,well-off,not poor'],
    ['a dashed header', 'Word - Meaning¶shy - not bold¶keen - very eager¶well-off - not poor'],
    [
      'JSON cards',
      '[{"front":"shy","back":"not bold"},{"front":"keen","back":"very eager"},{"front":"well-off","back":"not poor"}]',
    ],
  ])('reads %s', async (_name, text) => {
    expect(await entries(text)).toEqual([
      'shy = not bold',
      'keen = very eager',
      'well-off = not poor',
    ])
  })

  it.each([
    'bat\ta club¶a flying animal¶¶fan\ta supporter¶¶jam\ta spread',
    'bat - a club¶a flying animal¶¶fan - a supporter¶¶jam - a spread',
    'bat,"a club¶a flying animal"¶fan,a supporter¶jam,a spread',
  ])('keeps the second line of a meaning in %j', async (text) => {
    expect(await entries(text)).toEqual([
      'bat = a club\na flying animal',
      'fan = a supporter',
      'jam = a spread',
    ])
  })

  it('takes headings for groups, and names a term with no meaning', async () => {
    const { material, warnings } = await read(
      'Pets¶cat - gato¶dog - perro¶hen¶¶Food¶fig - higo¶egg - huevo',
    )
    expect(outline(material)).toEqual([
      'cat = gato #Pets',
      'dog = perro #Pets',
      'hen #Pets',
      'fig = higo #Food',
      'egg = huevo #Food',
    ])
    expect(warnings).toEqual(['No meaning is given for “hen”.'])
  })

  it.each([
    ['How are you? - ¿Qué tal?¶Who is it? - ¿Quién es?', 'How are you? = ¿Qué tal?'],
    ['cat - gato - My cats sleep.¶dog - perro - The dog barks.', 'cat = gato (My cats sleep.)'],
    ['half\tI ate half of it.¶calm\tThe sea is calm.', 'half (I ate half of it.)'],
    ['Pets,cat,gato¶Pets,dog,perro¶Food,fig,higo¶Food,egg,huevo', 'cat = gato #Pets'],
    ['cat;gato;A1¶dog;perro;A1¶fig;higo;A1', 'cat = gato #A1'],
    ['cat,gato,3¶dog,perro,3¶fig,higo,4¶egg,huevo,4', 'cat = gato #3'],
    [
      'lend\tto give\tCan I have it?¶owe\tto be in debt\tPay me back.',
      'lend = to give (Can I have it?)',
    ],
    ['Unit 3: Pets¶cat - gato¶dog - perro', 'cat = gato'],
    ['Apfel;der;apple¶Haus;das;house', 'Apfel = apple'],
    ['Stichwort;Erklärung¶Apfel;eine Frucht¶Haus;ein Bau', 'Apfel = eine Frucht'],
    ['Name: ___¶Class: 7B¶¶cat - gato¶dog - perro¶hen - gallina', 'cat = gato'],
    ['cat (gato)¶dog (perro)', 'cat = gato'],
    ['run (v)¶cat (n)', 'run (v)'],
    ['1. cat¶gato¶2. dog¶perro', 'cat = gato'],
    ['cat¶кошка¶dog¶собака', 'cat = кошка'],
    ['Term: cat¶Meaning: gato¶¶Term: dog¶Meaning: perro', 'cat = gato'],
    ['cat:¶a pet¶¶hen:¶a bird', 'cat = a pet'],
    ['cat¶¶a pet¶¶hen¶¶a bird', 'cat = a pet'],
    ['cat\tcat<hr id=answer>gato¶dog\tdog<hr id=answer>perro', 'cat = gato'],
    ['vrai: true¶faux: false', 'vrai = true'],
    ['7:15 - quarter past¶7:30 - half past', '7:15 = quarter past'],
    ['name,nombre¶class,clase', 'name = nombre'],
    ['猫：cat¶犬：dog', '猫 = cat'],
    ['cat\tgato', 'cat = gato'],
  ])('reads %j', async (text, first) => {
    expect((await entries(text))[0]).toBe(first)
  })
})

it.each([
  [
    'prose',
    'Once upon a time, a king lived by the sea.¶He was rich, but he was sad.¶One day, a ship came in.',
  ],
  [
    'a letter',
    'Dear Sam,¶Thank you for the book that you sent me last week.¶I read it twice.¶Love, Al',
  ],
  ['a sentence', 'Well, I think so, but I am not sure.'],
  ['a remark', 'this is not a lesson'],
  ['short sentences', 'The cat sat down.¶The dog ran off.¶We all went home.'],
  ['a dialogue', 'Tom: Hello there.¶Ann: Hi.¶Tom: Nice day.¶Ann: Yes.'],
  ['JavaScript', 'const a = 1;¶function up(b) {¶\treturn b + a;¶}'],
  ['Python', 'import os¶x = 1¶print("x", x)¶y = os.getcwd()'],
  ['CSS', 'p {¶  color: red;¶  margin: 0;¶}'],
  ['YAML', 'name: site¶private: true¶port: 8080'],
  ['YAML records', 'words:¶  - term: cat¶    meaning: gato'],
  ['INI', '[server]¶host=localhost¶log_level=info'],
  ['an e-mail', 'From: al@example.org¶Subject: Cover¶Date: Monday'],
  ['addresses', 'al@example.org¶jo@example.org'],
  ['numbers', '12¶15¶19'],
])('refuses %s, and says what it saw', async (_name, text) => {
  await expect(read(text)).rejects.toThrow(/not a word list.*It has \d+ line.*Put one word/)
})

it.each([
  ['class register', 'Student,Mark¶Al,78¶Jo,64'],
  ['class register', 'First name,Surname¶Al,Lee¶Jo,Khan'],
  ['class register', 'Al\tal@example.org¶Jo\tjo@example.org'],
  ['timetable', '9:00 - Maths¶10:00 - Art'],
  ['timetable', 'Period,Monday,Tuesday¶1,Maths,Art¶2,PE,French'],
])('refuses a %s until its columns are given roles', async (kind, text) => {
  await expect(read(text)).rejects.toThrow(`looks like a ${kind}`)
  expect(await entries(text, { 'column-A': 'term' })).not.toEqual([])
})
