import { describe, expect, it } from 'vitest'
import { outline } from '../../../scripts/outline.ts'
import { readMaterial } from '../read-material.ts'

/** In these tests, ¶ ends a line. */
const read = (text) => readMaterial(text.replaceAll('¶', '\n'))

describe('one test, typed in many ways', () => {
  it.each([
    ['Ans', '1. Not hot?¶a) warm¶b) cold¶Ans: B¶¶2. Not up?¶a) down¶b) top¶Ans. a'],
    ['a dash', '1) Not hot?¶A. warm¶B. cold¶Correct answer - B¶2) Not up?¶A. down¶B. top¶Key = A'],
    [
      'a sentence',
      'Not hot?¶(a) warm¶(b) cold¶The answer is (b).¶¶Not up?¶(a) down¶(b) top¶Answer a',
    ],
    [
      'the text',
      'Q1. Not hot?¶a. warm¶b. cold¶Answer: cold¶Q2. Not up?¶a. down¶b. top¶Answer: A (down)',
    ],
    [
      'a letter and its text',
      'Question 1¶Not hot?¶A) warm¶B) cold¶✅ Answer: B - cold¶Question 2: Not up?¶A) down¶B) top¶Answer:¶A) down',
    ],
    [
      'Roman numerals',
      '1. Not hot?¶(i) warm¶(ii) cold¶Ans: (ii)¶2. Not up?¶I. down II. top¶Ans: I',
    ],
    ['Roman numbers', 'I. Not hot?¶a) warm¶b) cold*¶II. Not up?¶a) down*¶b) top'],
    ['Russian', '1. Not hot?¶а) warm¶б) cold¶Ответ: б¶2. Not up?¶а) down¶б) top¶Ответ: а'],
    ['Spanish', '1.- Not hot?¶a) warm¶b) cold (correcta)¶2.- Not up?¶a) down¶b) top¶Solución: a'],
    ['Chinese', '1、Not hot?¶A、warm¶B、cold¶答案：B¶2、Not up?¶A、down¶B、top¶答案：A'],
    ['slashes', '1/ Not hot?¶a/ warm¶b/ cold¶Answer 1: b¶2/ Not up?¶a) down / b) top¶Answer 2: a'],
    [
      'two closers',
      '1.) Not hot?¶a.) warm ❌¶b.) cold ✅¶___ 2. Not up?¶a.) down - correct¶b.) top',
    ],
    [
      'named labels',
      'Question #1: Not hot?¶Option A: warm¶Option B: cold*¶Q2¶Not up?¶A: down*¶B: top',
    ],
    ['round boxes', '1. Not hot?¶( ) warm¶(x) cold¶2. Not up?¶(x) down¶( ) top'],
    ['German', '1. Not hot?¶a) warm¶b) cold¶Lösung: b¶2. Not up?¶a) down¶b) top¶Antwort: a'],
    ['a star before', '1. Not hot?¶a) warm¶*b) cold¶2. Not up?¶* a) down¶b) top'],
    ['a star after', 'Not hot?¶a) warm¶b) cold *¶Not up?¶a) *down¶b) top'],
    ['ticks', '1. Not hot?¶A) warm¶B) cold ✔️¶2. Not up?¶✓ A) down¶B) top'],
    [
      'a remark',
      '1. Not hot?¶a) warm¶b) cold (correct)¶2. Not up?¶a) down [Correct answer]¶b) top',
    ],
    ['bold', '**1. Not hot?**¶a) warm¶b) **cold**¶**2.** Not up?¶**a) down**¶b) top'],
    [
      'bold letters',
      '1. Not hot?¶**a)** warm¶**b)** cold¶Ans: b¶2. Not up?¶**a)** down¶**b)** top¶Ans: a',
    ],
    ['a key below', '1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶¶ANSWERS¶1 - b¶2 - a'],
    ['a key on one line', '1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶Key: 1b, 2a'],
    ['a key of letters', '1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶¶Answers: B, A'],
    ['a key with no heading', '1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶¶1-B 2-A'],
    [
      'a key with texts',
      '1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶---¶## **Answer Key:**¶1. b) cold¶2. down',
    ],
    [
      'a key for two parts',
      '1. Not hot?¶a) warm¶b) cold¶¶Part 2¶1. Not up?¶a) down¶b) top¶¶Key¶1. b¶1. a',
    ],
    [
      'choices on one line',
      '1. Not hot?¶A. warm B. cold¶Ans: B¶2. Not up?¶(a) down\t(b) top¶Ans: a',
    ],
    ['all on one line', '1. Not hot? a) warm b) cold Answer: b¶2. Not up? a) down* b) top'],
    ['bold on one line', '1. Not hot?¶a) warm   **b) cold**¶2. Not up?¶a) **down**   b) top'],
    [
      'Word’s tabs',
      '1.\tNot hot?¶\tA.\twarm¶\tB.\tcold¶Answer:\tB¶2.\tNot up?¶a\tdown¶b\ttop¶Answer: a',
    ],
    ['no spaces', '1.Not hot?¶a)warm¶b)cold¶Ans:b¶2.Not up?¶A.down¶B.top¶Ans:A'],
    [
      'blank lines everywhere',
      '1. Not hot?¶¶a) warm¶¶b) cold¶¶Answer: b¶¶2. Not up?¶¶a) down¶¶b) top¶¶Answer: a',
    ],
    ['numbered choices', 'Not hot?¶1) warm¶2) cold¶Correct: 2¶¶Not up?¶1) down¶2) top¶Correct: 1'],
    [
      'numbers twice',
      '1. Not hot?¶1. warm¶2. cold¶Answer: 2¶2. Not up?¶(1) down¶(2) top¶Answer: 1',
    ],
    ['numbers and stars', 'Not hot?¶1. warm¶2. cold*¶¶Not up?¶1. down*¶2. top'],
    ['colons', 'Q: Not hot?¶A: warm¶B: cold¶Answer: B¶¶Q: Not up?¶A: down¶B: top¶Answer: A'],
    [
      'Markdown',
      '### 1. Not hot?¶* A) warm¶* B) cold¶¶> **Answer: B**¶¶---¶### 2. Not up?¶- **A.** down¶- **B.** top¶¶*Answer: A*',
    ],
    ['checkboxes', '## Not hot?¶- [ ] warm¶- [x] cold¶¶## Not up?¶- [x] down¶- [ ] top'],
    ['bullets', '1. Not hot?¶• warm¶• cold ✓¶2. Not up?¶- down¶- top¶Answer: down'],
    ['bare labels', '1 Not hot?¶A warm¶B cold¶Answer: B¶2 - Not up?¶A down¶B top¶ANS: A\tPTS: 1'],
    ['a key beside the question', '1. Not hot? (B)¶a) warm¶b) cold¶2. Not up?¶+a) down¶b) top'],
    [
      'a line before the choices',
      'Question: Not hot?¶Options:¶A) warm¶B) cold¶Answer: B¶Question: Not up?¶Options: a) down, b) top¶Answer: a',
    ],
    [
      'a teacher’s key',
      'Quiz¶Choose the right answers:¶1. Not hot?¶a) warm¶b) cold¶2. Not up?¶a) down¶b) top¶¶Teacher’s key to the quiz: 1) B 2) A',
    ],
    ['no labels', 'Not hot?¶warm¶*cold¶¶Not up?¶down¶top¶Answer: down'],
  ])('reads %s', async (_name, text) => {
    const { material, skipped } = await read(text)
    expect(outline(material)).toEqual(['Not hot? warm/*cold', 'Not up? *down/top'])
    expect(skipped).toEqual([])
  })
})

it.each([
  ['Q and A', 'Q: Not hot?¶A: cold¶Q: Not up?¶A: down'],
  ['Q and A with dashes', 'Q - Not hot?¶A - cold¶Q - Not up?¶A - down'],
  ['numbered Q and A', 'Q1: Not hot?¶A1: cold¶¶Q2: Not up?¶A2: down'],
  ['Question and Answer', 'Question: Not hot?¶Answer: cold¶¶Question: Not up?¶Answer: down'],
  ['Q. and A.', 'Q. Not hot?¶A. cold¶Q. Not up?¶A. down'],
  ['Q and A on one line', 'Q: Not hot? A: cold¶Q: Not up? A: down'],
  ['a key', '1. Not hot?¶2. Not up?¶¶Answers¶1. cold¶2. down'],
  ['alternate lines', 'Not hot?¶cold¶Not up?¶down'],
])('lends choices to questions with only an answer: %s', async (_name, text) => {
  const { material, warnings } = await read(text)
  expect(outline(material)).toEqual(['Not hot? *cold/down', 'Not up? cold/*down'])
  expect(warnings).toEqual([expect.stringContaining('no wrong choices')])
})

it.each([
  '1. Cats bark.¶Answer: False¶2. Fish swim.¶Answer: T',
  'True or false?¶¶1. Cats bark. (F)¶2. Fish swim. - True',
  '1. Cats bark. True / False¶2. Fish swim. T/F¶¶Key: 1. F 2. T',
  '1. Cats bark.¶a) True¶b) False¶Ans: F¶2. Fish swim.¶True\tFalse¶Answer: true',
  'Cats bark.,FALSE¶Fish swim.,TRUE',
])('reads true or false from %j', async (text) => {
  expect(outline((await read(text)).material)).toEqual([
    'Cats bark. True/*False',
    'Fish swim. *True/False',
  ])
})

it.each([
  ['1. Tom: Hi!¶¶Ann: ___¶a) Hello¶b) Bye¶Ans: a', 'Tom: Hi!\nAnn: ___ *Hello/Bye'],
  [
    '1. Complete.¶A: Tea?¶B: ___¶a) Please¶b) Sorry¶Ans: a',
    'Complete.\nA: Tea?\nB: ___ *Please/Sorry',
  ],
  [
    '1. Read.¶J. Smith is out.¶Who is out?¶a) Jo¶b) Al¶Ans: a',
    'Read.\nJ. Smith is out.\nWho is out? *Jo/Al',
  ],
  [
    'Read this note.¶¶Jo is out.¶¶Who is?¶a) Jo¶b) Al¶Ans: a',
    'Read this note.\nJo is out.\nWho is? *Jo/Al',
  ],
  ['1. Why?¶a) It is very¶late¶b) No¶Ans: a', 'Why? *It is very late/No'],
  ['1. Which?¶a) w\tc) y¶b) x\td) z¶Ans: c', 'Which? w/x/*y/z'],
  ['1. Which?¶a) x¶b) y¶c) Both a) and b)¶Ans: c', 'Which? x/y/*Both a) and b)'],
  ['Which?¶A) *p¶B) p¶C) q¶ANSWER: B, C', 'Which? *p/*p/*q'],
  [
    'Choose the correct answer: I ___ Al.¶A) am¶B) is¶ANSWER: A',
    'Choose the correct answer: I ___ Al. *am/is',
  ],
])('keeps the whole of %j', async (text, question) => {
  expect(outline((await read(text)).material)).toEqual([question])
})

it('takes a title, instructions, parts and explanations', async () => {
  const { material, warnings } = await read(
    '# Unit 4¶Name: ______ Date: ______¶Circle one.¶¶1. Up?¶a) x¶b) y¶Answer: b. It rises.¶¶Part B¶2. In?¶a) x¶b) y¶Ans: a¶Explanation: So.',
  )
  expect(material).toMatchObject({
    title: 'Unit 4',
    intro: 'Circle one.',
    questions: [{ explanation: 'It rises.' }, { title: 'Part B', explanation: 'So.' }],
  })
  expect(warnings).toEqual([expect.stringContaining('Name: ___')])
})

it('reads a key that is a table', async () => {
  const { material } = await read(
    '1. Up?¶a) x¶b) y¶2. In?¶a) x¶b) y¶¶Key¶| Q | Answer |¶|--|--|¶| 1 | b |¶| 2 | a |',
  )
  expect(outline(material)).toEqual(['Up? x/*y', 'In? *x/y'])
})

it('names each question that it cannot use', async () => {
  const { material, skipped } = await read(
    '1. Up?¶a) x¶b) y¶Ans: b¶2. Lost?¶a) x¶b) y¶3. Write a poem.¶4. Odd?¶a) x¶b) y¶Ans: a) y',
  )
  expect(outline(material)).toEqual(['Up? x/*y'])
  expect(skipped.map(({ row }) => row)).toEqual([5, 8, 9])
})

it.each([
  '1. Up?¶a) x¶b) y',
  'Test¶1. I ___ Al.  a) am  b) is¶2. He ___ Al.  a) am  b) is',
  '**1. Up?**¶**a) x**¶**b) y**',
  'Which is red?¶rose¶snow¶¶Which is white?¶snow¶rose',
  'Which is red?¶1. rose¶2. snow',
  '1. What is your name?¶2. Where do you live?',
])('asks for the answers to %j', async (text) => {
  await expect(read(text)).rejects.toThrow(/mark.*star/)
})
