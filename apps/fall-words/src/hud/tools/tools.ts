import { pressPenKey } from './pen-cursor.ts'
import { Rack } from './rack.tsx'
import { PenButton, Sketchpad } from './sketchpad.tsx'
import './tools.css'

/** The controls that only some levels need, which download with the first of those levels. */
export const TOOLS = { Rack, PenButton, Sketchpad, pressPenKey }

export type Tools = typeof TOOLS
