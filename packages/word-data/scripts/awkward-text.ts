import fc from 'fast-check'

const AWKWARD = [
  '=1+1',
  "'=1",
  "''",
  '-',
  '@',
  '<b>',
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\\',
  '{T}',
  '# ',
  '#html:true',
  '```',
  'A',
  'a) ',
  '*',
  ':',
  '1',
  'Question',
  '---',
  '👩‍🏫',
  'مرحبا',
  '猫',
  'é',
]

/** For tests: text that a reader could take for a formula, a separator, a mark or a header. */
export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 3 })), {
    minLength: 1,
    maxLength: 4,
  })
  .map((parts) => parts.join(''))
