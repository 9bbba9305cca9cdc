import type { Ideas } from '../idea.ts'

export const SWITCHES: Ideas = {}
