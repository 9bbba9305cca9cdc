import { parseArgs } from 'node:util'
import { readLesson, type Ambiguity } from '@lexicade/word-data/read-lesson'
import { onlyArgument, UsageError, type Command } from '../command.ts'
import { readInput } from '../read-input.ts'

function parseChoice(choice: string): [id: string, value: string] {
  const [, id, value] = /^([^=]+)=(.+)$/s.exec(choice) ?? []
  if (!id || !value) throw new UsageError(`--choose takes NAME=VALUE, but was given "${choice}".`)
  return [id, value]
}

function describeAmbiguity({ id, question, options, chosen }: Ambiguity): string {
  const ways = options.map(({ value, label }) => {
    return `  --choose ${id}=${JSON.stringify(value)}  ${label}${value === chosen ? ' (assumed)' : ''}`
  })
  return [`This file can be read in more than one way. ${question}`, ...ways].join('\n')
}

export const lesson: Command = {
  usage: 'lesson FILE [--choose NAME=VALUE]...',
  summary: 'Reads a spreadsheet, quiz export or word list, and prints the lesson as JSON.',
  async run(args, { print, warn }) {
    const { positionals, values } = parseArgs({
      args,
      allowPositionals: true,
      options: { choose: { type: 'string', multiple: true, default: [] } },
    })
    const name = onlyArgument(positionals, 'file')
    const decisions = Object.fromEntries(values.choose.map(parseChoice))
    const result = await readLesson(await readInput(name), { name, decisions })
    for (const warning of result.warnings) warn(warning)
    for (const { row, reason } of result.skipped) warn(`Row ${row} was skipped: ${reason}`)
    for (const ambiguity of result.ambiguities) {
      if (!ambiguity.decided) warn(describeAmbiguity(ambiguity))
    }
    print(JSON.stringify(result.lesson, null, 2))
  },
}
