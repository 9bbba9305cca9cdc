import type { Ideas } from '../idea.ts'

export const STROKES: Ideas = {}
