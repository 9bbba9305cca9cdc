import { expect, test } from 'vitest'
import { createTestBed } from './test-bed.ts'

test('--help lists every command, and --version prints the version', async () => {
  const { lexicade } = createTestBed()
  const help = await lexicade('--help')
  expect(help.status).toBe(0)
  expect(help.out).toMatch(/serve[^]*assemble[^]*lesson[^]*puzzles[^]*word/)
  expect((await lexicade('serve', '--help')).out).toContain('--port')
  expect(await lexicade('--version')).toEqual({ status: 0, out: '1.2.3', err: '' })
})

test.each([
  [[], 'Give a command'],
  [['constructor'], '"constructor" is not a command'],
  [['serve', '--colour'], '--colour'],
  [['serve', '--port', '70000'], '"70000"'],
  [['assemble'], 'Give one folder'],
  [['word'], 'at least one word'],
  [['lesson', 'a.csv', '--choose', 'answers'], 'NAME=VALUE'],
])('%j is a usage error that names its cause', async (args, cause) => {
  const result = await createTestBed().lexicade(...args)
  expect(result).toEqual({ status: 2, out: '', err: expect.stringContaining(cause) })
})

test('word answers a line for each word', async () => {
  const result = await createTestBed().lexicade('word', 'Colour', 'internet\r', 'qzx')
  expect(result).toEqual({ status: 0, out: 'Colour\tyes\ninternet\tyes\nqzx\tno', err: '' })
})

test('word uses the second dictionary', async () => {
  const { out } = await createTestBed().lexicade('word', 'dodgeball', 'spastic')
  expect(out).toBe('dodgeball\tyes\nspastic\tno')
})

test('lesson prints the good rows and names the skipped ones', async () => {
  const { lexicade, write } = createTestBed()
  const file = write(
    'verbs.csv',
    'Question,Correct answer,Wrong 1\nPast of go?,went,goed\nAlone?,,\n',
  )
  const { status, out, err } = await lexicade('lesson', file)
  expect(status).toBe(0)
  expect(JSON.parse(out).questions).toEqual([
    { prompt: 'Past of go?', choices: ['went', 'goed'], correct: [0] },
  ])
  expect(err).toContain('Row 3 was skipped')
})

test('lesson says when an answer is ambiguous, and --choose settles it', async () => {
  const { lexicade, write } = createTestBed()
  const file = write('sums.csv', 'Question,Answer 1,Answer 2,Answer 3,Correct\n1+1?,3,1,2,2\n')
  expect((await lexicade('lesson', file)).err).toContain('--choose answers=')
  const { out, err } = await lexicade('lesson', file, '--choose', 'answers=text')
  expect([JSON.parse(out).questions[0].correct, err]).toEqual([[2], ''])
})

test('puzzles prints an array', async () => {
  const { lexicade, write } = createTestBed()
  const lines = ['One: a, b, c, d', 'Two: e, f, g, h', 'Three: i, j, k, l', 'Four: m, n, o, p']
  const { out } = await lexicade('puzzles', write('mine.txt', lines.join('\n')))
  expect(JSON.parse(out)[0].groups[3]).toMatchObject({ title: 'Four', words: ['m', 'n', 'o', 'p'] })
})

test.each(['lesson', 'puzzles'])('%s names a file that it cannot use', async (command) => {
  const { lexicade, write, folder } = createTestBed()
  const failure = (cause) => ({ status: 1, out: '', err: expect.stringContaining(cause) })
  expect(await lexicade(command, `${folder}/none.csv`)).toEqual(failure('does not exist'))
  expect(await lexicade(command, folder)).toEqual(failure('is a folder'))
  expect(await lexicade(command, write('big.csv', new Uint8Array(27e6)))).toEqual(failure('25 MB'))
})
