import type { Part } from '../syllabus.ts'
import grammar from '../syllabus/a1-grammar.json' with { type: 'json' }
import phrases from '../syllabus/a1-phrases.json' with { type: 'json' }

export const PART: Part = { level: 'A1', topics: { Grammar: grammar, 'Everyday phrases': phrases } }
