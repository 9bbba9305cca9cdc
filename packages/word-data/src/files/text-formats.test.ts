import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseCsv } from './csv.ts'
import { htmlToText } from './html-text.ts'
import { parseJson } from './json.ts'
import { tidyText } from './tidy-text.ts'

it.each([
  ['[1, /* ] */ 2, // two\n /**/ ]', [1, 2]],
  ['{"a": "// \\" ,] /*", "b\\\\": [[], {},],}', { a: '// " ,] /*', 'b\\': [[], {}] }],
])('reads the JSON %j', (text, value) => {
  expect(parseJson(text)).toEqual(value)
})

it('reads what JSON.stringify writes', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[a-z]*$/), fc.string()), (value) => {
      expect(parseJson(JSON.stringify(value))).toEqual(value)
    }),
  )
})

it('reads cells that are padded, or that merely begin with a quotation mark', async () => {
  const [row] = await parseCsv('"a ""b""", "c, d" ,"so" he said,"e', ',')
  expect(row.cells).toEqual(['a "b"', 'c, d', '"so" he said', '"e'])
})

it('gives the text that HTML shows', () => {
  const html = '<style>p{}</style><p title="a>b">caf&eacute;<br>1 < 2 &amp; <b>x</b>&#x79;</p>'
  expect(htmlToText(html)).toBe('café 1 < 2 & xy')
})

it('orders up to 30 marks on a letter, and leaves a larger heap as it is', () => {
  const text = `a${'\u0301\u0323'.repeat(15)}`
  expect(tidyText(text)).toBe(text.normalize())
  expect(tidyText(`${text}\u0301`)).toBe(`${text}\u0301`)
})
