import { createResultCodec } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mergeCodes } from './merge-codes.ts'
import { createCodeReader } from './read-codes.ts'

const lessonOf = (title) => ({
  title,
  questions: Array(10).fill({ prompt: title, choices: ['a', 'b', 'c', 'd'], correct: [0] }),
})
const lesson = lessonOf('Pets')
const read = createCodeReader([lesson])
const codeOf = (choice, of = lesson) => createResultCodec(of).encode(Array(10).fill(choice))
const CODES = {
  $1: codeOf(1),
  $2: codeOf(2),
  $3: codeOf(3),
  $short: codeOf(2).slice(0, -1),
  $other: codeOf(2, lessonOf('Food')),
}
const fill = (text) => text.replace(/\$\w+/g, (name) => CODES[name])

/** Such as `Ana 1, Ben 2`: each name, with the number of its code. */
const pairsIn = (text) =>
  read(fill(text))
    .codes.filter(({ firstTries }) => firstTries)
    .map(({ name, firstTries }) => `${name} ${firstTries[0]}`.trim())
    .join(', ')

describe('each code gets its own pupil’s name', () => {
  it.each([
    '$1 Ana, $2 Ben, $3 Cy',
    '$1 Ana $2 Ben $3 Cy',
    'Ana $1, Ben $2, Cy $3',
    'Ana $1 Ben $2 Cy $3',
    'Ana, $1 Ben, $2 Cy, $3',
    'Ana\n2 hours ago\n$1\nBen 10:33\nDone!\n$2\nCy 10:34\nhi miss $3',
    '10.32 Ana $1\n[25.12.26, 10.32.01] Ben: $2\n10:34 From Cy to Ms Lee(Direct Message): $3',
    'Ana,$1,Ben,$2,Cy,$3',
    '$1\tAna\t$2\tBen\t$3\tCy',
    '$1 Ana; Ben $2; $3 Cy',
    'Monday: $1 Ana, $2 Ben, $3 Cy',
    '1. $1 Ana\n2) $2 Ben\n(3) $3 Cy',
    '1. Ana $1\n2. Ben: $2\n• Cy - $3',
    '1. $1 Ana 2. $2 Ben 3. $3 Cy',
    '1\t$1\tAna\n2\t$2\tBen\n3\t$3\tCy',
    'Ana\n$1\nBen\n$2\nCy\n$3',
    'Ana\r\n$1\r\n\r\nBen\r\n$2\r\n\r\nCy\r\n$3\r\n',
    'Ana\n\n$1\n\nBen\n\n$2\n\nCy\n\n$3',
    '$1\nAna\n$2\nBen\n$3\nCy',
    'Class 7B\nAna\n$1\nDev\nBen\n$2\nCy $3',
    'Class 7B:\nAna\n$1\nBen\n$2\nCy\n$3',
    '[10:32, 25/12/2026] Ana: $1\n[25/12/2026, 10:33:05] Ben: my code is $2\n12/25/26, 9:05\u202fPM - Cy: $3',
    '10:32:01 From Ana to Everyone: $1\n10:33:00 From Ben to Everyone:\n\t$2\nCy (10:34 am): $3 thanks',
    'Ana — Today at 10:32\n$1\nBen 10:33 AM\nhello miss\nhere is my code: $2\n[Yesterday 10:34] Cy\n$3\nbye',
    'Ana\n10:32 AM\n$1\nBen\nDec 25, 10:33 AM\n$2\nCy\n25 Dec 2026 at 10:34\n$3',
    '"2026/12/25 9:14:03 AM GMT+1","Ana","$1"\n2026-12-25T09:15:00Z,$2,Ben\nName: Cy, Code: $3',
    '"Timestamp","Username","Your name","Class","Code"\n"2026/12/25 9:14:03 am AEDT","a@b.test","Ana","7B","$1"\n"","c@d.test","Ben","7B","$2"\n"","","Cy","7B","$3"',
    'ID\tEmail\tName\tCode\tComments\n1\ta@b.test\tAna\t$1\tfun\n2\tc@d.test\tBen\t$2\t\n3\t\tCy\t$3\thard',
    'Name, code\nAna, $1\n$2, Ben\nCy $3',
    '"2026/12/25 9:14:03 AM EST","a@b.test","Ana","$1"\nBen <c@d.test> $2\n12/25/2026 9:15:00 GMT+5:30,Cy,$3',
    '1 Ana $1\n2,Ben,$2\n3\tCy\t$3',
  ])('in %j', (text) => {
    expect(pairsIn(text)).toBe('Ana 1, Ben 2, Cy 3')
  })

  it.each([
    '$1 Ana, $short Ben, $3 Cy',
    '$1 Ana $other Ben $3 Cy',
    'Ana $1 Ben $short Cy $3',
    'Ana\n$1\nBen\n$other\nCy\n$3',
  ])('beside one that cannot be read, in %j', (text) => {
    expect(pairsIn(text)).toBe('Ana 1, Cy 3')
    const { unread, codes } = read(fill(text))
    expect([...unread, ...codes.filter(({ firstTries }) => !firstTries)]).toHaveLength(1)
  })

  it.each([
    ['Surname,First name,Code\nLi,Ana,$1', 'Ana Li 1'],
    ['a@b.test,$1', 'a@b.test 1'],
    ['$1, $2 Ben, $3 Cy', '1, Ben 2, Cy 3'],
    ['$1\nAna 10:32\n$2\nBen 10:33', 'Ana 1, Ben 2'],
    ['Ana 10:32\nBen\n$2\nMs Lee 10:33\nsend it\n李明\n$1', 'Ana: Ben 2, Ms Lee: 李明 1'],
    ['7B\t$1\tAna\n7B\t$1\tBen', '7B Ana 1, 7B Ben 1'],
    ['Ana\ngot it\n$1\nBen\ngot it\n$1', 'got it 1, got it 1'],
    ['Class 7B\n$1\n$2\n$3', '1, 2, 3'],
    ['Class 7B:\n$1\n$2\n$3', '1, 2, 3'],
    ['12 $1\nMary-Jane $2\nMay 10:32 $3', '12 1, Mary-Jane 2, May 3'],
    ['$1 (Ana)\nBen K. $2\nCody (7B) $3', 'Ana 1, Ben K. 2, Cody (7B) 3'],
  ])('%j gives %j', (text, pairs) => {
    expect(pairsIn(text)).toBe(pairs)
  })

  it('in any layout, whoever the pupils are', () => {
    const names = fc.shuffledSubarray(['Ana', 'Ben Li', 'Zoë O’Neil', '李明', 'Anna-Lena', 'May'], {
      minLength: 1,
    })
    const layouts = fc.record({
      isNameFirst: fc.boolean(),
      within: fc.constantFrom(' ', ': ', '\t', ' - ', '\n'),
      between: fc.constantFrom('\n', '\n\n', ', ', '; ', ' '),
    })
    fc.assert(
      fc.property(names, layouts, (pupils, { isNameFirst, within, between }) => {
        fc.pre(within !== '\n' || between.includes('\n'))
        const entries = pupils.map((name, at) => [name, `$${(at % 3) + 1}`])
        const text = entries.map((entry) => (isNameFirst ? entry : entry.toReversed()).join(within))
        expect(pairsIn(text.join(between))).toBe(
          entries.map((entry) => entry.join(' ').replace('$', '')).join(', '),
        )
      }),
    )
  })
})

it.each([
  'Pets\n$1\nAna\n$2\nBen',
  'Pets:\n$1\nAna\n$2\nBen',
  '$1\nAna\n$2',
  'Ana\nBen\n$1\n$2',
  'Pets $1 Ana $2 Ben',
  '$1 Ana $2',
  'Codes: $1 Ana $2',
  'Class 7B\n$1\nAna\n$2',
  'Results\n$1\nAna 10:32\n$2\nBen 10:33',
])('%j could be read in two ways, so it is counted without names and says so', (text) => {
  expect(pairsIn(text)).toBe('1, 2')
  expect(read(fill(text)).codes.some(({ unclearLine }) => unclearLine)).toBe(true)
})

it.each([
  ['Ana $1\nBen $2', 'Ben $2\nCy $3', 'Ana 1, Ben 2, Cy 3'],
  ['Ana\n$1\nBen\n$2', 'Cy\n$1\nDev\n$3', 'Ana 1, Ben 2, Cy 1, Dev 3'],
  ['Ana\n$1\nBen\n$2', '$1\nCy\n$3\nDev', 'Ana 1, Ben 2, Cy 1, Dev 3'],
  ['Ana\n$1', 'Ana\n$1\nBen\n$1', 'Ana 1, Ben 1'],
  ['Ana\n\n$1\n\nBen\n\n$2', 'Cy\n\n$1\n\nDev\n\n$3', 'Ana 1, Ben 2, Cy 1, Dev 3'],
  ['Mary Ann $1\nBen $2', 'Ann $1', 'Mary Ann 1, Ben 2, Ann 1'],
  ['7B\n$1\n$2\n$3', '7B\n$1\n$2\n$2', '1, 2, 3, 2'],
  ['Ana 10:32\n$1\nBen 10:33\nI lost it', '$2\n$3', 'Ana 1, 2, 3'],
  ['Ana $1\nBen is away', 'Ana $1', 'Ana 1'],
  ['', 'Ana\n$1', 'Ana 1'],
  ['$1\n$2', '$1\n$3\n$1', '1, 2, 3, 1'],
])('the codes %j and %j from two devices merge into %j, once', (mine, theirs, pairs) => {
  const merged = mergeCodes(fill(mine), fill(theirs))
  expect(pairsIn(merged)).toBe(pairs)
  expect(mergeCodes(merged, fill(theirs))).toBe(merged)
})
