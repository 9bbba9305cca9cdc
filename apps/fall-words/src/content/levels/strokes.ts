import { withWholeWords } from '../level.ts'

export const STROKES = withWholeWords([])
