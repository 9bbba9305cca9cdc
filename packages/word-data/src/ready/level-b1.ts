import { lessonsOf, type ReadyLesson } from './syllabus.ts'
import grammar from './syllabus/b1-grammar.json' with { type: 'json' }
import phrases from './syllabus/b1-phrases.json' with { type: 'json' }
import vocabulary from './syllabus/b1-vocabulary.json' with { type: 'json' }

export const LESSONS: ReadyLesson[] = lessonsOf('B1', {
  Vocabulary: vocabulary,
  Grammar: grammar,
  'Everyday phrases': phrases,
})
