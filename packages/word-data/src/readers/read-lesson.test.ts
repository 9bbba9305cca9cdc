import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { readLesson } from './read-lesson.ts'

/** Each question on a line, with a star before each right choice. */
function outline({ lesson }) {
  return lesson.questions.map(({ prompt, choices, correct }) => {
    return `${prompt} ${choices.map((text, at) => (correct.includes(at) ? `*${text}` : text)).join('/')}`
  })
}
const read = async (input, options) => outline(await readLesson(input, options))

describe('tables', () => {
  const HOT = 'Not hot? warm/*cold/wet'
  it.each([
    ['letters', 'Question,A,B,C,Answer\nNot hot?,warm,cold,wet,b)'],
    ['numbers', 'Prompt;Option 1;Option 2;Option 3;Correct\nNot hot?;warm;cold;wet;2.0'],
    ['the text', 'QUESTION\tChoice A\tChoice B\tChoice C\tKey\nNot hot?\twarm\tcold\twet\tCold.'],
    ['reversed columns', 'Answer,C,B,A,Question\nB,wet,cold,warm,Not hot?'],
    ['one cell of choices', 'Question,Options,Answer\nNot hot?,warm | cold | wet,cold'],
    ['German names', 'Frage;Antwort 1;Antwort 2;Antwort 3;Lösung\nNot hot?;warm;cold;wet;2'],
    ['spaced quotes', 'Question, A, B, C, Answer\n"Not hot?" , "warm", "cold", wet, B'],
    [
      'a code fence',
      '```csv\nsep=,\nQuestion,A,B,C,Answer\rNot\u00a0hot?\0,warm,cold,wet,Ｂ\r\n```',
    ],
    [
      'Markdown',
      '| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Not hot? | warm | cold | wet | B |',
    ],
    ['no header, answer last', '1,Not hot?,warm,cold,wet,B\n'],
    ['no header, answer second', 'Not hot?\tcold\twarm\tcold\twet'],
  ])('reads %s', async (_name, text) => {
    const result = await readLesson(text)
    expect(outline(result)).toEqual([HOT])
    expect([...result.skipped, ...result.ambiguities]).toEqual([])
  })

  it('takes the title above the header, and right answers from their own column', async () => {
    const result = await readLesson(
      'Week 2;;;\n\nQuestion;Correct answer;Wrong 1;Explanation\n"Say ""hi""; go";hi;bye;Why.\n;;;',
    )
    expect(result.lesson).toEqual({
      title: 'Week 2',
      questions: [
        { prompt: 'Say "hi"; go', choices: ['hi', 'bye'], correct: [0], explanation: 'Why.' },
      ],
    })
  })

  it('takes the correct answer for the first option when the others start at 2', async () => {
    expect(await read('Question,Correct answer,Option 2,Option 3\n1+1?,2,1,3')).toEqual([
      '1+1? *2/1/3',
    ])
  })

  it('reads Blooket, whose header says that answers are numbers', async () => {
    const text = `"Blooket\nImport Template",,,,,,
Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)","Correct Answer(s)\n(Only include Answer #)"
1,Odd?,3,2,1,20,"1,3"
2,Even?,2,,1,20,1
3,,,,,,`
    const result = await readLesson(text, { name: 'odd_numbers.CSV' })
    expect(outline(result)).toEqual(['Odd? *3/2/*1', 'Even? *2/1'])
    expect(result).toMatchObject({ lesson: { title: 'odd numbers' }, skipped: [], ambiguities: [] })
  })

  it('reads a Kahoot workbook, past notes and an empty template', async () => {
    const names = [
      'Question - max 120 characters',
      'Answer 1 - max 75 characters',
      'Answer 2 - max 75 characters',
      'Time limit (sec)',
      'Correct answer(s) - choose at least one',
    ]
    const workbook = buildWorkbook({
      Notes: [['Written by', 'Sam']],
      Empty: [names, [1]],
      Quiz: [
        [],
        [null, 'Quiz template'],
        [null, ...names],
        [1, 'Both?', true, 0.1 + 0.2, 20, 1.2],
        [2],
      ],
    })
    expect(await read(workbook)).toEqual(['Both? *True/*0.3'])
  })

  it('keeps the good rows and names the others', async () => {
    const result = await readLesson(`Question,A,B,C,Answer
"Hi" means?,hello,bye,,A
,x,y,,A
Blank choice?,x,y,,C
No key?,x,y,z,
One choice?,x,,,A
Yes, or no?,x,y,z,A
"Unclosed?,x,y,,B
Question,A,B,C,Answer
Twins?,x,y,x,A`)
    expect(outline(result)).toEqual(['"Hi" means? *hello/bye', '"Unclosed? x/*y', 'Twins? *x/y/*x'])
    expect(result.skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '3 The question is empty.',
      '4 The correct answer “C” is not one of the choices.',
      '5 No correct answer is given.',
      '6 A question needs at least 2 choices.',
      expect.stringMatching(/^7 It has more cells than the header/),
    ])
    expect(result.warnings).toEqual(['Row 10 has the choice “x” twice.'])
  })
})

describe('ambiguities', () => {
  const sums = 'Question,A,B,C,Answer\n1+1?,2,3,1,2'
  const sheet = (prompt) => [
    ['Question', 'Correct', 'Wrong'],
    [prompt, 'a', 'b'],
  ]
  it.each([
    ['answers', sums, '1+1? *2/3/1', 'number', '1+1? 2/*3/1'],
    ['answers', 'Question,A,B,Answer\nOne?,x,y,1\nTwo?,x,y,0', 'One? x/*y', 'number', 'One? *x/y'],
    ['answer-column', 'Question,A,B\nUp?,x,y', 'Up? *x/y', '2', 'Up? x/*y'],
    ['layout', 'Up?\tx\ty\nDown?\tz\tw', 'Up? *x/y', 'terms', 'x *Up?/Down?'],
    ['layout', 'Up?\tx\nDown?\tz', 'Up? *x/z', 'terms', 'x *Up?/Down?'],
    [
      'separator',
      'go, went - move\nbe, was - exist',
      'move *go, went/be, was',
      ',',
      'went - move *go/be',
    ],
    ['sheet', buildWorkbook({ One: sheet('1?'), Two: sheet('2?') }), '1? *a/b', 'Two', '2? *a/b'],
  ])('asks about the %s, and follows the decision', async (id, input, guess, value, decided) => {
    const first = await readLesson(input)
    expect(first.ambiguities).toMatchObject([{ id, decided: false }])
    expect(outline(first)[0]).toBe(guess)
    const second = await readLesson(input, { decisions: { [id]: value } })
    expect(second.ambiguities).toMatchObject([{ id, chosen: value, decided: true }])
    expect(outline(second)[0]).toBe(decided)
  })

  it('does not ask when the rest of the column settles it', async () => {
    const result = await readLesson(`${sums}\nUp?,x,y,z,3`)
    expect(outline(result)).toEqual(['1+1? 2/*3/1', 'Up? x/y/*z'])
    expect(result.ambiguities).toEqual([])
  })
})

describe('lists of terms', () => {
  it.each(['\t', ',', ';', ' - ', ': ', ' = ', '=>', ' | ', '    '])(
    'splits at %j',
    async (mark) => {
      const text = `well-off${mark}rich; not poor\nshy${mark}quiet, timid\n\nkeen${mark}eager`
      expect(await read(text)).toEqual([
        'rich; not poor *well-off/shy/keen',
        'quiet, timid keen/*shy/well-off',
        'eager well-off/shy/*keen',
      ])
    },
  )

  it('takes the names of languages for a header, and braces for text', async () => {
    expect(await read('Spanish\tEnglish\ngato\tcat\nperro\tdog')).toEqual([
      'cat *gato/perro',
      'dog gato/*perro',
    ])
    expect(await read('set\tlike {}\nlist\tlike []')).toHaveLength(2)
  })

  it('reads cards on one line', async () => {
    expect(await read('up,oben;down,unten')).toEqual(['oben *up/down', 'unten up/*down'])
  })

  it('never offers a synonym as a wrong choice', async () => {
    expect((await read('big\tlarge\nhuge\tlarge\ntiny\tsmall'))[0]).toBe('large *big/tiny')
  })

  it('does not take a later pair for a header', async () => {
    expect(await read('up,down\nin,out\nfront,back\non,off')).toHaveLength(4)
  })

  it('reads Anki, with its columns, HTML and cloze notes', async () => {
    const result = await readLesson(`#separator:Semicolon\n#html:true\n#deck column:1
English::Home;<i>tap</i>[sound:tap.mp3];"hot &amp; cold<br>caf&eacute;&#33;"
English::Home;Shut the {{c1::door::noun}}.;`)
    expect(outline(result)).toEqual(['hot & cold café! *tap/door', 'Shut the ___. tap/*door'])
    expect(result.lesson.title).toBe('Home')
  })
})

describe('Moodle', () => {
  it('reads Aiken', async () => {
    const result = await readLesson(
      '1. Is <b> text?\nA) no\nB) yes\nANSWER: B\nLost?\nA. x\nB. y\n\nGap?\na. x\nc. z\nAnswer: c',
    )
    expect(outline(result)).toEqual(['Is <b> text? no/*yes', 'Gap? x/*z'])
    expect(result.skipped).toEqual([
      { row: 5, reason: expect.stringContaining('No right answer is marked') },
    ])
  })

  it('reads GIFT', async () => {
    const result = await readLesson(String.raw`// note
$CATEGORY: verbs
::Be:: She {~am =is#Third person. ~are} here.

1 \= 2 \{sic\} {FALSE}

[html]<p>Pets?</p>{
  ~%50%cat
  ~%50%dog
  ~%-100%oak
}

Discuss.{}

Pi? {#3.14:0.01}

Say it. {=hi =hello}

Open {=a ~b`)
    expect(outline(result)).toEqual([
      'She ___ here. am/*is/are',
      '1 = 2 {sic} True/*False',
      'Pets? *cat/*dog/oak',
    ])
    expect(result.lesson.questions[0]).toMatchObject({ title: 'Be', explanation: 'Third person.' })
    expect(result.skipped.map(({ row, reason }) => `${row} ${reason.split(' ')[1]}`)).toEqual([
      '13 essay',
      '15 numerical',
      '17 short-answer',
      '19 closing',
    ])
  })
})

describe('JSON', () => {
  it('forgives comments and last commas, and keeps the good questions', async () => {
    const result = await readLesson(`// mine
{"title": "T", "questions": [{"prompt": "a//b,]", "choices": [1, 0], "correct": ["1"],}, 7]}`)
    expect(outline(result)).toEqual(['a//b,] 1/*0'])
    expect(result.skipped).toMatchObject([{ row: 2 }])
  })

  it('reads other names for the fields', async () => {
    expect(await read('[{"question":"Up?","options":["x","y"],"answer":"y"}]')).toEqual([
      'Up? x/*y',
    ])
  })
})
