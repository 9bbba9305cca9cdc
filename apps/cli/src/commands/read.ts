import { isWordList } from '@lexicade/word-data/material'
import { materialFragment } from '@lexicade/word-data/material-link'
import { readLesson } from '@lexicade/word-data/read-lesson'
import { readMaterial } from '@lexicade/word-data/read-material'
import { readPuzzles } from '@lexicade/word-data/read-puzzles'
import { isOwnPicture } from '@lexicade/word-data/word-list'
import { readingCommand } from '../reading-command.ts'

const toJson = (value: unknown): string => JSON.stringify(value, null, 2)

export const lesson = readingCommand({
  name: 'lesson',
  summary: 'Reads a spreadsheet, test, quiz export or word list, and prints the lesson as JSON.',
  read: readLesson,
  output: (result) => toJson(result.lesson),
})

export const list = readingCommand({
  name: 'list',
  summary: 'Reads words, with any meanings, examples and groups, and prints the list as JSON.',
  read: readMaterial,
  output({ material, table }) {
    if (isWordList(material)) return toJson(material)
    const advice = table ? ', or name the column of terms, as in --choose column-A=term' : ''
    throw new Error(`This file holds questions, not a word list. Use "lexicade lesson"${advice}.`)
  },
})

export const link = readingCommand({
  name: 'link',
  summary: 'Prints the fragment, #list=… or #lesson=…, that opens the file in a game.',
  read: readMaterial,
  output({ material }, { warn }) {
    if (
      isWordList(material) &&
      material.entries.some(({ picture = '' }) => isOwnPicture(picture))
    ) {
      warn(
        'Your own pictures do not fit in a link, and were left out. Share the file to keep them.',
      )
    }
    return materialFragment(material)
  },
})

export const puzzles = readingCommand({
  name: 'puzzles',
  summary: 'Reads four-group puzzles from JSON, a sheet or a typed list, and prints them as JSON.',
  read: readPuzzles,
  output: (result) => toJson(result.puzzles),
})
