import type { Part } from '../syllabus.ts'
import grammar from '../syllabus/b1-grammar.json' with { type: 'json' }
import phrases from '../syllabus/b1-phrases.json' with { type: 'json' }

export const PART: Part = { level: 'B1', topics: { Grammar: grammar, 'Everyday phrases': phrases } }
