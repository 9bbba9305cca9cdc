import type { Ideas } from '../idea.ts'

export const GRAVITY: Ideas = {}
