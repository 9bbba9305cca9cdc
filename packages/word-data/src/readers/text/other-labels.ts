const ALPHABETS = ['i ii iii iv v vi', 'а б в г д е'].map((labels) => labels.split(' '))

/** The pattern of a choice's label that is a Roman numeral or a Cyrillic letter. */
export const OTHER_LABEL = ALPHABETS.flat().join('|')

/** The letter that such a label stands for: “iii” is c. Any other text is unchanged. */
export function toLetter(label: string): string {
  const place = Math.max(...ALPHABETS.map((labels) => labels.indexOf(label.toLowerCase())))
  return 'abcdef'[place] ?? label
}
