import { lessonsOf, type ReadyLesson } from './syllabus.ts'
import grammar from './syllabus/a1-grammar.json' with { type: 'json' }
import phrases from './syllabus/a1-phrases.json' with { type: 'json' }
import vocabulary from './syllabus/a1-vocabulary.json' with { type: 'json' }

export const LESSONS: ReadyLesson[] = lessonsOf('A1', {
  Vocabulary: vocabulary,
  Grammar: grammar,
  'Everyday phrases': phrases,
})
