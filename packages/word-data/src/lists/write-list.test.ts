import fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { awkwardText } from '../../scripts/awkward-text.ts'
import { tidyText } from '../files/tidy-text.ts'
import { readMaterial } from '../readers/read-material.ts'
import { WordListSchema } from './word-list.ts'
import { writeListCsv, writeListJson } from './write-list.ts'

const OWN_PICTURE = 'data:image/webp;base64,UklGRg=='
const text = awkwardText.map(tidyText)
const lang = fc.constantFrom('en', 'pt-BR', 'haw')

function lists(...pictures) {
  const fields = {
    term: text,
    meaning: text,
    example: text,
    group: text,
    picture: fc.constantFrom(...pictures),
  }
  const entries = fc.array(fc.record(fields, { requiredKeys: ['term'] }), {
    minLength: 1,
    maxLength: 4,
  })
  return fc
    .record(
      { title: text, lang, meaningLang: lang, intro: text, entries },
      { requiredKeys: ['title', 'lang', 'entries'] },
    )
    .filter((list) => v.is(WordListSchema, list))
}

it.each([
  ['CSV', writeListCsv, lists('red-apple')],
  ['JSON', writeListJson, lists('red-apple', OWN_PICTURE)],
])('imports its own %s unchanged', async (_name, write, arbitrary) => {
  await fc.assert(
    fc.asyncProperty(arbitrary, async (list) => {
      const result = await readMaterial(await write(list))
      expect(result.material).toEqual(list)
      expect([...result.skipped, ...result.ambiguities]).toEqual([])
    }),
    { numRuns: 300 },
  )
})

it('keeps formulas as text, and own pictures out of a spreadsheet', async () => {
  const csv = await writeListCsv({
    title: 'T',
    lang: 'en',
    entries: [{ term: '=1+1', picture: OWN_PICTURE }],
  })
  expect(csv.split('\r\n')[1]).toBe(`"'=1+1",,,,,T,en,,`)
})
