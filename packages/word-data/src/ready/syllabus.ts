import type { Material } from '../material.ts'
import { entryOf, questionOf } from './rows.ts'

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

/** Syllabus files that download together. */
export interface Part {
  level: ReadyLesson['level']
  topics: Partial<Record<ReadyLesson['topic'], Source[]>>
}

function materialOf({ title, intro: lines, questions, groups = {} }: Source): Material {
  const intro = lines.join('\n')
  if (questions) return { title, intro, questions: questions.map(questionOf) }
  const entries = Object.entries(groups).flatMap(([group, rows = []]) =>
    rows.map((row) => entryOf(row, group)),
  )
  return { title, lang: 'en', intro, entries }
}

export function lessonsOf({ level, topics }: Part): ReadyLesson[] {
  return (Object.keys(topics) as ReadyLesson['topic'][]).flatMap((topic) =>
    (topics[topic] ?? []).map((source) => ({
      id: source.id,
      level,
      topic,
      material: materialOf(source),
    })),
  )
}
