import { withWholeWords } from '../level.ts'

export const GRAVITY = withWholeWords([])
