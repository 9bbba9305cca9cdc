import { lessonsOf, type ReadyLesson } from './syllabus.ts'
import grammar from './syllabus/a2-grammar.json' with { type: 'json' }
import phrases from './syllabus/a2-phrases.json' with { type: 'json' }
import vocabulary from './syllabus/a2-vocabulary.json' with { type: 'json' }

export const LESSONS: ReadyLesson[] = lessonsOf('A2', {
  Vocabulary: vocabulary,
  Grammar: grammar,
  'Everyday phrases': phrases,
})
