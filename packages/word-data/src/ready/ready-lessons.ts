import type { Material } from '../material.ts'
import { entryOf, questionOf } from './rows.ts'
import a1Grammar from './syllabus/a1-grammar.json' with { type: 'json' }
import a1Phrases from './syllabus/a1-phrases.json' with { type: 'json' }
import a1Vocabulary from './syllabus/a1-vocabulary.json' with { type: 'json' }
import a2Grammar from './syllabus/a2-grammar.json' with { type: 'json' }
import a2Phrases from './syllabus/a2-phrases.json' with { type: 'json' }
import a2Vocabulary from './syllabus/a2-vocabulary.json' with { type: 'json' }
import b1Grammar from './syllabus/b1-grammar.json' with { type: 'json' }
import b1Phrases from './syllabus/b1-phrases.json' with { type: 'json' }
import b1Vocabulary from './syllabus/b1-vocabulary.json' with { type: 'json' }

export { DESCRIBED_PICTURES as READY_PICTURES } from '../pictures/descriptions.ts'

export const LEVEL_NAMES = { A1: 'Beginner', A2: 'Elementary', B1: 'Intermediate' }

export interface ReadyLesson {
  /** Part of the lesson's link, so it never changes. */
  id: string
  level: keyof typeof LEVEL_NAMES
  topic: 'Vocabulary' | 'Grammar' | 'Everyday phrases'
  material: Material
}

/** An item of a syllabus file. A lesson has `questions`, and a word list has `groups`. */
interface Source {
  id: string
  title: string
  intro: string[]
  questions?: string[]
  groups?: Partial<Record<string, string[]>>
}

function materialOf({ title, intro: lines, questions, groups = {} }: Source): Material {
  const intro = lines.join('\n')
  if (questions) return { title, intro, questions: questions.map(questionOf) }
  const entries = Object.entries(groups).flatMap(([group, rows = []]) =>
    rows.map((row) => entryOf(row, group)),
  )
  return { title, lang: 'en', intro, entries }
}

const SYLLABUS: [ReadyLesson['level'], ReadyLesson['topic'], Source[]][] = [
  ['A1', 'Vocabulary', a1Vocabulary],
  ['A1', 'Grammar', a1Grammar],
  ['A1', 'Everyday phrases', a1Phrases],
  ['A2', 'Vocabulary', a2Vocabulary],
  ['A2', 'Grammar', a2Grammar],
  ['A2', 'Everyday phrases', a2Phrases],
  ['B1', 'Vocabulary', b1Vocabulary],
  ['B1', 'Grammar', b1Grammar],
  ['B1', 'Everyday phrases', b1Phrases],
]

/** In teaching order. Result codes depend on the questions, choices and answers: a test pins them. */
export const READY_LESSONS: readonly ReadyLesson[] = SYLLABUS.flatMap(([level, topic, sources]) =>
  sources.map((source) => ({ id: source.id, level, topic, material: materialOf(source) })),
)

export function findReadyLesson(id: string): ReadyLesson | undefined {
  return READY_LESSONS.find((ready) => ready.id === id)
}
