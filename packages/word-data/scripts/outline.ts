import type { Material } from '../src/material.ts'

/** For tests: a line for each entry, or for each question with a star before each right choice. */
export function outline(material: Material): string[] {
  if ('entries' in material) {
    return material.entries.map(({ term, meaning, example, group, picture }) =>
      [
        term,
        meaning && `= ${meaning}`,
        example && `(${example})`,
        group && `#${group}`,
        picture && `[${picture}]`,
      ]
        .filter(Boolean)
        .join(' '),
    )
  }
  return material.questions.map(({ prompt, choices, correct }) => {
    return `${prompt} ${choices.map((text, at) => (correct.includes(at) ? `*${text}` : text)).join('/')}`
  })
}
