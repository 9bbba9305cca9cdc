import type { Ideas } from '../idea.ts'

export const WELDS: Ideas = {}
