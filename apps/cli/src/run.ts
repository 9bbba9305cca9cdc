import { errorCode, messageOf, UsageError, type Command, type Context } from './command.ts'
import { assemble } from './commands/assemble.ts'
import { newGame } from './commands/new.ts'
import { lesson, link, list, puzzles } from './commands/read.ts'
import { scorm } from './commands/scorm.ts'
import { serve } from './commands/serve.ts'
import { word } from './commands/word.ts'

const COMMANDS = new Map<string, Command>(
  Object.entries({ serve, assemble, lesson, list, link, scorm, puzzles, word, new: newGame }),
)
const EXIT = { ok: 0, failed: 1, misused: 2 }

const isHelpFlag = (arg: string): boolean => arg === '--help' || arg === '-h'
const describe = ({ usage, summary }: Command): string => `  lexicade ${usage}\n      ${summary}`

const HELP = [
  'Lexicade: four 3D word games and a portal.\n',
  ...Array.from(COMMANDS.values(), describe),
  '  lexicade --help | --version',
].join('\n')

async function dispatch([name = '', ...args]: readonly string[], context: Context): Promise<void> {
  if (isHelpFlag(name) || name === 'help') return context.print(HELP)
  if (name === '--version' || name === '-v') return context.print(context.version)
  const command = COMMANDS.get(name)
  if (!command) throw new UsageError(name ? `"${name}" is not a command.` : 'Give a command.')
  if (args.some(isHelpFlag)) return context.print(describe(command))
  await command.run(args, context)
}

/** Runs a command line, and gives the exit status. */
export async function run(args: readonly string[], context: Context): Promise<number> {
  try {
    await dispatch(args, context)
    return EXIT.ok
  } catch (error) {
    context.warn(`lexicade: ${messageOf(error)}`)
    const isMisuse = error instanceof UsageError || errorCode(error).startsWith('ERR_PARSE_ARGS')
    if (!isMisuse) return EXIT.failed
    const command = COMMANDS.get(args[0] ?? '')
    context.warn(`\n${command ? describe(command) : HELP}`)
    return EXIT.misused
  }
}
