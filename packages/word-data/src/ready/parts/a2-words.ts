import type { Part } from '../syllabus.ts'
import vocabulary from '../syllabus/a2-vocabulary.json' with { type: 'json' }

export const PART: Part = { level: 'A2', topics: { Vocabulary: vocabulary } }
