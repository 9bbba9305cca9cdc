import { withWholeWords } from '../level.ts'

export const WELDS = withWholeWords([])
