import { parseArgs } from 'node:util'
import { ReadError } from '@lexicade/word-data/file-limits'
import type { ReadOptions } from '@lexicade/word-data/read-material'
import { onlyArgument, UsageError, type Command, type Context } from './command.ts'
import { readInput } from './read-input.ts'
import { describeNotes, type Notes } from './reading-notes.ts'

interface ReadingCommand<Result> {
  name: string
  summary: string
  read(bytes: Uint8Array, options: ReadOptions): Promise<Result>
  /** What to print. */
  output(result: Result, context: Context): string | Promise<string>
}

function parseChoice(choice: string): [id: string, value: string] {
  const [, id, value] = /^([^=]+)=(.+)$/s.exec(choice) ?? []
  if (!id || !value) throw new UsageError(`--choose takes NAME=VALUE, but was given "${choice}".`)
  return [id, value]
}

/** A command that reads one file, takes `--choose`, and reports all that the reader noted. */
export function readingCommand<Result extends Notes>(command: ReadingCommand<Result>): Command {
  return {
    usage: `${command.name} FILE [--choose NAME=VALUE]...`,
    summary: command.summary,
    async run(args, context) {
      const { positionals, values } = parseArgs({
        args,
        allowPositionals: true,
        options: { choose: { type: 'string', multiple: true, default: [] } },
      })
      const name = onlyArgument(positionals, 'file')
      const decisions = Object.fromEntries(values.choose.map(parseChoice))
      const result = await command
        .read(await readInput(name), { name, decisions })
        .catch((error: unknown) => {
          if (!(error instanceof ReadError)) throw error
          throw new Error([error.message, ...describeNotes(error, decisions, true)].join('\n'))
        })
      for (const line of describeNotes(result, decisions, false)) context.warn(line)
      context.print(await command.output(result, context))
    },
  }
}
