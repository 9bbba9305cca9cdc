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

export const CHOOSE_OPTION = {
  choose: { type: 'string', multiple: true, default: [] as string[] },
} as const

/** Reads, and reports all that the reader noted. */
export async function readNoting<Result extends Notes>(
  read: ReadingCommand<Result>['read'],
  bytes: Uint8Array,
  options: Required<ReadOptions>,
  warn: Context['warn'],
): Promise<Result> {
  const { decisions } = options
  const result = await read(bytes, options).catch((error: unknown) => {
    if (!(error instanceof ReadError)) throw error
    throw new Error([error.message, ...describeNotes(error, decisions, true)].join('\n'))
  })
  for (const line of describeNotes(result, decisions, false)) warn(line)
  return result
}

/** Reads a file with the decisions of `--choose`. */
export async function readWithNotes<Result extends Notes>(
  read: ReadingCommand<Result>['read'],
  name: string,
  choices: readonly string[],
  context: Context,
): Promise<Result> {
  const decisions = Object.fromEntries(choices.map(parseChoice))
  return readNoting(read, await readInput(name), { name, decisions }, context.warn)
}

/** A command that reads one file, and prints what it holds. */
export function readingCommand<Result extends Notes>(command: ReadingCommand<Result>): Command {
  return {
    usage: `${command.name} FILE [--choose NAME=VALUE]...`,
    summary: command.summary,
    async run(args, context) {
      const { positionals, values } = parseArgs({
        args,
        allowPositionals: true,
        options: CHOOSE_OPTION,
      })
      const name = onlyArgument(positionals, 'file')
      const result = await readWithNotes(command.read, name, values.choose, context)
      context.print(await command.output(result, context))
    },
  }
}
