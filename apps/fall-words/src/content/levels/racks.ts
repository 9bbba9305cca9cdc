import { withWholeWords } from '../level.ts'

export const RACKS = withWholeWords([])
