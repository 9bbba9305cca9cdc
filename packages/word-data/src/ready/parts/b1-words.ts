import type { Part } from '../syllabus.ts'
import vocabulary from '../syllabus/b1-vocabulary.json' with { type: 'json' }

export const PART: Part = { level: 'B1', topics: { Vocabulary: vocabulary } }
