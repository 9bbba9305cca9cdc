import { readdirSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { ContentReader } from '@lexicade/config/content-reader'
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import * as v from 'valibot'
import { messageOf } from '../command.ts'
import { readInput } from '../read-input.ts'
import { swatchOf, type Swatch } from './colours.ts'
import { readPicture, type Picture } from './picture.ts'
import { readContent, type Content } from './read-content.ts'
import { COLOUR_ROLES, configSchema, USE_SLASHES } from './schema.ts'
import type { ContentEntry, GameEntry } from './schema.ts'

/** Each has a row in a menu, and a page in the offline copy. */
const MAX_ITEMS = 300
const TOO_MANY = `There are more than the limit of ${MAX_ITEMS} lists, lessons, puzzles and levels.`
/** What systems and office programs leave in a folder. */
const LITTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$)/i

export interface Brand {
  name: string
  logo?: Picture
  colours: Partial<Record<(typeof COLOUR_ROLES)[number], Swatch>>
}

export type ContentFile = ContentEntry & { content: Content[] }
export type ListedGame = Omit<GameEntry, 'picture'> & { picture?: Picture }

export interface HostConfig extends Brand {
  files: ContentFile[]
  games: ListedGame[]
}

function parseConfig(bytes: Uint8Array): v.InferOutput<typeof configSchema> {
  const text = new TextDecoder().decode(bytes)
  if (text.includes('\ufffd')) throw new Error('This is not UTF-8 text. Save it as UTF-8.')
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length
    const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&')
    const advice = /Escape|Unicode/.test(cause) ? ` ${USE_SLASHES}` : ''
    throw new Error(`This is not valid JSON, at line ${line}: ${cause.toLowerCase()}.${advice}`)
  }
  const config = v.safeParse(configSchema, value)
  if (config.success) return config.output
  const placeOf = (issue: v.BaseIssue<unknown>): string =>
    (issue.path ?? [])
      .map(({ key }) => (typeof key === 'number' ? `item ${key + 1}` : JSON.stringify(key)))
      .join(', ') || 'The file'
  throw new Error(config.issues.map((issue) => `${placeOf(issue)} ${issue.message}`).join('\n'))
}

/** A folder stands for the files in it and below it, with Unit 2 before Unit 10. */
function expandFolder(entry: ContentEntry): ContentEntry[] {
  if (!statSync(entry.file, { throwIfNoEntry: false })?.isDirectory()) return [entry]
  if (entry.address ?? entry.title) {
    throw new Error(`${entry.file} is a folder. Only a file can have an "address" or a "title".`)
  }
  return readdirSync(entry.file)
    .filter((name) => !LITTER.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .flatMap((name) => expandFolder({ ...entry, file: join(entry.file, name) }))
}

/** A file that has an entry of its own is not taken a second time from its folder. */
function expandFolders(entries: readonly ContentEntry[]): ContentEntry[] {
  const named = new Set(entries.map(({ file }) => resolve(file)))
  return entries.flatMap((entry) =>
    expandFolder(entry).filter((each) => each === entry || !named.has(resolve(each.file))),
  )
}

function naming(file: string, note: unknown): string {
  // The readers' notes are worded for the command line, and this file makes its choices by a key.
  const message = messageOf(note).replace(
    /--choose ([\w-]+)=(?:"([^"]*)"|(\w+))/g,
    '"choose": { "$1": "$2$3" }',
  )
  return message.startsWith(`${file} `) ? message : `${file}: ${message}`
}

/** Reads a host's file and all that it names. It throws one error, which names every bad file. */
export async function readConfig(
  configFile: string,
  readers: ReadonlyMap<string, ContentReader>,
  warn: (line: string) => void,
): Promise<HostConfig> {
  const config = await readInput(configFile)
    .then(parseConfig)
    .catch((error: unknown) => Promise.reject(new Error(naming(configFile, error))))
  const locate = (path: string): string =>
    isAbsolute(path) ? path : join(dirname(configFile), path)
  const problems: string[] = []
  const noteProblem = (file: string) => (error: unknown) => void problems.push(naming(file, error))
  const pictureAt = async (path: string | null | undefined): Promise<Picture | undefined> =>
    path ? readPicture(locate(path)).catch(noteProblem(locate(path))) : undefined

  const colours: Brand['colours'] = {}
  for (const [name, colour] of Object.entries(config.colours)) {
    const role = COLOUR_ROLES.find((each) => each === name)
    if (role) colours[role] = swatchOf(colour)
    else warn(`The colour "${name}" was not used. The colours are: ${COLOUR_ROLES.join(', ')}.`)
  }
  const logo = await pictureAt(config.logo)
  const games: ListedGame[] = []
  for (const game of config.games) games.push({ ...game, picture: await pictureAt(game.picture) })

  const entries = expandFolders(
    config.content.map((each) => ({ ...each, file: locate(each.file) })),
  )
  if (entries.length > MAX_ITEMS) throw new Error(`${configFile}: ${TOO_MANY}`)
  const files: ContentFile[] = []
  let count = 0
  for (const entry of entries) {
    const content = await readContent(entry, readers, (line) =>
      warn(naming(entry.file, line)),
    ).catch(noteProblem(entry.file))
    count += content?.length ?? 0
    if (count > MAX_ITEMS) throw new Error(`${entry.file}: ${TOO_MANY}`)
    if (content) files.push({ ...entry, content })
  }
  if (problems.length > 0) throw new Error([...problems, 'Nothing was written.'].join('\n'))
  return { name: config.name, logo, colours, games, files }
}
