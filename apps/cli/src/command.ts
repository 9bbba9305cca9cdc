/** A command's paths and output, injected so that tests can supply their own. */
export interface Context {
  /** Holds `<name>/dist` for each built site. */
  appsFolder: string
  dictionaryPath: string
  /** The files of a new game's project, as JSON. */
  templatePath: string
  version: string
  /** Results, for standard output. */
  print(line: string): void
  /** Warnings and errors, for standard error. */
  warn(line: string): void
  /** Stops a running server. */
  signal?: AbortSignal
}

export interface Command {
  usage: string
  summary: string
  run(args: string[], context: Context): Promise<void>
}

/** The command line itself is wrong. */
export class UsageError extends Error {}

export function onlyArgument(positionals: readonly string[], name: string): string {
  const [first, ...rest] = positionals
  if (!first || rest.length > 0) throw new UsageError(`Give one ${name}.`)
  return first
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
