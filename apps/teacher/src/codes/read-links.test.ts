import { encodeLink } from '@lexicade/engine-core/link'
import { resultLink } from '@lexicade/word-data/result'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLinks } from './read-links.ts'

const resultOf = (pupil) => ({
  pupil,
  pupilId: 1,
  material: 'M',
  title: 'Pets',
  game: 'wordwalk',
  attempt: 1,
  date: '2026-12-25',
  items: [{ item: 0, isRight: true, hints: 0 }],
})
const [ana, ben] = await Promise.all(
  ['Ana', 'Ben'].map(
    async (name) => `https://school.test/teacher/${await encodeLink(resultLink, resultOf(name))}`,
  ),
)

test.each([
  ['a chat', `[10:02] Ana: here ${ana}. Thanks\nBen\n(${ben})\nbye`],
  ['a form’s export', `"Timestamp","Link"\r\n"2026/12/25","${ana}"\r\n"2026/12/25",${ben},yes`],
  ['a redirect', `https://mail.test/?url=${encodeURIComponent(ana)}&data=1 ${ben}`],
  ['links with nothing between', `${ana}\n${ben}`],
])('finds the links in %s', async (_kind, text) => {
  expect(await readLinks(text)).toMatchObject({
    results: [resultOf('Ana'), resultOf('Ben')],
    unread: [],
  })
})

test('finds links that are wrapped at any width, and quoted', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 15, max: 90 }),
      fc.constantFrom('\n', '\r\n> '),
      async (width, wrap) => {
        const text = `${ana} and ${ben} bye`.match(new RegExp(`.{1,${width}}`, 'g')).join(wrap)
        expect((await readLinks(text)).results).toHaveLength(2)
      },
    ),
    { numRuns: 30 },
  )
})

test('says whose link is cut short, and reads on', async () => {
  const { results, unread } = await readLinks(`Ana: ${ana.slice(0, -9)}\n${ben}`)
  expect([results, unread[0].problem]).toEqual([
    [resultOf('Ben')],
    expect.stringMatching(/“Ana:”.*damaged/),
  ])
})
