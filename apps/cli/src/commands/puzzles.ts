import { parseArgs } from 'node:util'
import { readPuzzles } from '@lexicade/word-data/read-puzzles'
import { onlyArgument, type Command } from '../command.ts'
import { readInput } from '../read-input.ts'

export const puzzles: Command = {
  usage: 'puzzles FILE',
  summary: 'Reads four-group puzzles from JSON, a sheet or a typed list, and prints them as JSON.',
  async run(args, { print, warn }) {
    const { positionals } = parseArgs({ args, allowPositionals: true })
    const result = await readPuzzles(await readInput(onlyArgument(positionals, 'file')))
    for (const warning of result.warnings) warn(warning)
    print(JSON.stringify(result.puzzles, null, 2))
  },
}
