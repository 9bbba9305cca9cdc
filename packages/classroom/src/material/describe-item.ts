import { isWordList, type Material } from '@lexicade/word-data/material'

/** An entry's meaning and term, or a question and its right answers. */
export function describeItem(material: Material, item: number): { asked?: string; answer: string } {
  if (isWordList(material)) {
    const { term = '', meaning } = material.entries[item] ?? {}
    return { asked: meaning, answer: term }
  }
  const { prompt, choices = [], correct = [] } = material.questions[item] ?? {}
  return { asked: prompt, answer: correct.map((choice) => choices[choice]).join(' / ') }
}
