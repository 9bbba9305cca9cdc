import type { Ideas } from '../idea.ts'

export const RACKS: Ideas = {}
