import { describe, expect, it } from 'vitest'
import { outline } from '../../../scripts/outline.ts'
import { readMaterial } from '../read-material.ts'

async function read(text) {
  const { material, warnings, skipped } = await readMaterial(text)
  return {
    title: material.title,
    lines: outline(material),
    notes: [...warnings, ...skipped.map(({ reason }) => reason)].join('\n'),
  }
}

describe('Anki', () => {
  it.each([
    [
      'questions',
      '#separator:comma\nNot hot?,cold\nNot up?,down',
      ['Not hot? *cold/down', 'Not up? cold/*down'],
    ],
    [
      'gaps',
      '#html:false\nI ___ Al.\tam\nHe ___ Al.\tis',
      ['I ___ Al. *am/is', 'He ___ Al. am/*is'],
    ],
    [
      'cards',
      '#html:true\nshy\t"<b>shy</b><hr id=answer>timid"\nkeen\tkeen<hr id=answer>eager',
      ['shy = timid', 'keen = eager'],
    ],
    [
      'cards as text',
      '#html:false\nshy\t"shy\n\ntimid"\nice\tice cream',
      ['shy = timid', 'ice = ice cream'],
    ],
    [
      'two gaps in a cloze',
      '#html:true\n{{c1::Pick}} it {{c1::up}}, {{c2::Al}}.\t\nGo {{c1::in}}.\t',
      ['___ it ___, Al. *Pick, up/in', 'Go ___. Pick, up/*in'],
    ],
    [
      'a file saved with other separators',
      '#separator:tab;\nshy;timid\nhot;warm',
      ['shy = timid', 'hot = warm'],
    ],
    [
      'a question among terms',
      '#html:true\nNot hot?\tcold\nshy\ttimid\nbig\tlarge',
      ['cold = Not hot?', 'shy = timid', 'big = large'],
    ],
    [
      'tags',
      '#tags column:3\nshy\ttimid\tpeople\nhot\twarm\t',
      ['shy = timid #people', 'hot = warm'],
    ],
    [
      'decks',
      '#guid column:1\n#deck column:2\nx1\tA::Pets\tcat\tgato\nx2\tA::Food\tfig\thigo',
      ['cat = gato #Pets', 'fig = higo #Food'],
    ],
    [
      'named fields',
      '#separator:;\n#columns:Meaning;Word;Example\ngato;cat;Miaow.',
      ['cat = gato (Miaow.)'],
    ],
  ])('reads %s', async (_name, text, lines) => {
    expect((await read(text)).lines).toEqual(lines)
  })

  it.each([
    ['#html:true\nowl<img src="o.jpg">\tbúho', ['owl = búho']],
    ['#html:true\nowl\t<img src=o.jpg>', ['owl']],
    ["#html:true\n<img alt='' src='o.jpg' />\towl", ['owl']],
  ])('names the picture in %j, and keeps the row', async (text, lines) => {
    expect(await read(text)).toMatchObject({
      lines,
      notes: expect.stringContaining('picture “o.jpg”'),
    })
  })
})

it.each([
  ['[html]Who?<img src\\="a.png">{=x ~y}', /picture “a.png”/],
  ['Who? <img src="a.png"> {=x ~y}', /picture “a.png”/],
  ['[markdown]Who? ![](a.png) {=x ~y}', /picture “a.png”/],
  ['[html]Who?{=<u>x</u> ~y}', /underlining/],
  ['<u>Who?</u>{=x ~y}', /underlining/],
  ['[html]<span style\\="text-decoration\\: underline">Who?</span>{=x ~y}', /underlining/],
])('names what GIFT’s %j cannot show', async (text, note) => {
  expect(await read(text)).toMatchObject({
    lines: ['Who? *x/y'],
    notes: expect.stringMatching(note),
  })
})

describe('JSON', () => {
  it.each([
    '[{"question":"Up?","answers":[{"text":"x"},{"text":"y","correct":true}]}]',
    '{"items":[{"text":"Up?","options":[{"label":"x","isCorrect":false},{"label":"y","isCorrect":true}]}]}',
    '{"quiz":{"questions":[{"q":"Up?","choices":[{"answer":"x","is_correct":0},{"answer":"y","is_correct":1}]}]}}',
    '[{"question":"Up?","options":{"A":"x","B":"y"},"answer":"B"}]',
    '[{"question":"Up?","options":["A) x","B) y"],"correctAnswer":"B) y"}]',
    '[{"question":"Up?","options":["x","y"],"correctIndex":1}]',
    '[{"question":"Up?","optionA":"x","optionB":"y","answer":"B"}]',
  ])('reads %s', async (text) => {
    expect((await read(text)).lines).toEqual(['Up? x/*y'])
  })

  it('reads right and wrong answers apart, and names other fields', async () => {
    expect(
      await read(
        '{"results":[{"level":2,"question":"Up?","correct_answer":"y","incorrect_answers":["x"]}]}',
      ),
    ).toMatchObject({ lines: ['Up? *y/x'], notes: 'These fields were left out: “level”.' })
  })

  it.each(['{"name":"app","files":["dist"]}', '{"groups":[{"title":"A","words":["a"]}]}', '[]'])(
    'refuses %s',
    async (text) => {
      await expect(read(text)).rejects.toThrow(/The JSON has .* but no list/)
    },
  )
})

describe('Moodle XML', () => {
  const question = (type, text, answers = '') =>
    `<question type="${type}"><questiontext format="html"><text>${text}</text></questiontext>${answers}</question>`
  const answer = (fraction, text) => `<answer fraction="${fraction}"><text>${text}</text></answer>`
  const quiz = (...questions) => `<?xml version="1.0"?>\n<quiz>${questions.join('\n')}</quiz>`

  it.each([
    [
      question(
        'multichoice',
        '<![CDATA[<p>Fish &amp; ___?</p>]]>',
        answer(100, 'chips') + answer(0, '007'),
      ),
      'Fish & ___? *chips/007',
    ],
    [
      question(
        'multichoice',
        '&lt;p&gt;Pets?&lt;/p&gt;',
        answer(50, 'cat') + answer(50, 'dog') + answer(-100, 'oak'),
      ),
      'Pets? *cat/*dog/oak',
    ],
    [
      question('truefalse', 'Cats bark.', answer(0, 'true') + answer(100, 'false')),
      'Cats bark. True/*False',
    ],
  ])('reads %s', async (xml, line) => {
    expect((await read(quiz(xml))).lines).toEqual([line])
  })

  it('takes the category for a title, and names other kinds of question', async () => {
    const category =
      '<question type="category"><category><text>$course$/top/Unit 2</text></category></question>'
    const xml = quiz(
      category,
      question('essay', 'Discuss.'),
      question('multichoice', 'Up?', answer(100, 'x') + answer(0, 'y')),
    )
    expect(await read(xml)).toEqual({
      title: 'Unit 2',
      lines: ['Up? *x/y'],
      notes: expect.stringContaining('“essay”'),
    })
  })

  it('refuses other XML by name', async () => {
    await expect(read('<?xml version="1.0"?><rss><item/></rss>')).rejects.toThrow(/“rss”.*Moodle/)
  })
})
