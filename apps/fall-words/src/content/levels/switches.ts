import { withWholeWords } from '../level.ts'

export const SWITCHES = withWholeWords([])
