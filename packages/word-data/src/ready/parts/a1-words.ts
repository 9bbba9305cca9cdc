import type { Part } from '../syllabus.ts'
import vocabulary from '../syllabus/a1-vocabulary.json' with { type: 'json' }

export const PART: Part = { level: 'A1', topics: { Vocabulary: vocabulary } }
