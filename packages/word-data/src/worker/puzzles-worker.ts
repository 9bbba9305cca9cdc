import { previewPuzzles } from '../puzzles/read-puzzles.ts'
import { serveReader } from './serve-reader.ts'

serveReader(previewPuzzles)
