import type { Lesson } from './lessons/lesson.ts'
import type { WordList } from './lists/word-list.ts'

/** What a teacher makes and shares. */
export type Material = WordList | Lesson

export const isWordList = (material: Material): material is WordList => 'entries' in material
