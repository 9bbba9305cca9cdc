import { readFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { loadDictionary } from '@lexicade/word-data/dictionary'
import { UsageError, type Command } from '../command.ts'

export const word: Command = {
  usage: 'word WORD...',
  summary: 'Prints each word, a tab, and "yes" or "no": whether the games\' dictionary has it.',
  async run(args, { print, dictionaryPath }) {
    const { positionals: words } = parseArgs({ args, allowPositionals: true })
    if (words.length === 0) throw new UsageError('Give at least one word.')
    const dictionary = await loadDictionary(await readFile(dictionaryPath))
    // A list saved on Windows leaves a carriage return on each word.
    const answers = words
      .map((each) => each.trim())
      .map((each) => `${each}\t${dictionary.has(each) ? 'yes' : 'no'}`)
    print(answers.join('\n'))
  },
}
