import type { Part } from '../syllabus.ts'
import grammar from '../syllabus/a2-grammar.json' with { type: 'json' }
import phrases from '../syllabus/a2-phrases.json' with { type: 'json' }

export const PART: Part = { level: 'A2', topics: { Grammar: grammar, 'Everyday phrases': phrases } }
