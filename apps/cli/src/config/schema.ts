import * as v from 'valibot'
import { isColour } from './colours.ts'

export const COLOUR_ROLES = ['primary', 'accent', 'background'] as const
export const MAX_ADDRESS_LENGTH = 40
export const USE_SLASHES = 'In a path, write / in place of \\.'
const MAX_NAME_LENGTH = 60
const MAX_DESCRIPTION_LENGTH = 200

const asList = (value: unknown): unknown[] => [value ?? []].flat()

function text(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('must be text, in double quotes.'),
    v.transform((value) =>
      value
        .normalize()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    ),
    v.nonEmpty('is empty.'),
    v.maxLength(limit, `is longer than the limit of ${limit} characters.`),
  )
}

/** Refuses a misspelt key, which would otherwise drop a host's content in silence. */
function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const known = Object.keys(entries).join(', ')
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `is not known. The keys are: ${known}.`
    return expected === 'Object' ? `must be { … }, with the keys: ${known}.` : 'is missing.'
  })
}

const path = v.pipe(
  v.string('must be a path, in double quotes.'),
  // JSON reads the middle of "lists\new.csv" as a line break.
  v.check((value) => !/\p{Cc}/u.test(value), `is not a path. ${USE_SLASHES}`),
  v.trim(),
  v.nonEmpty('is empty.'),
  v.check((value) => !/^\w+:\/\//.test(value), 'must be a file on this computer, not an address.'),
  v.transform((value) => value.replaceAll('\\', '/')),
)

const colour = v.pipe(
  v.string('must be a colour, such as "#1b4d89".'),
  v.trim(),
  // Brand guides and colour pickers often leave the # out.
  v.transform((value) => value.replace(/^[\da-f]{6}$/i, '#$&')),
  v.check(isColour, ({ received }) => `must be a solid colour such as "#1b4d89", not ${received}.`),
)

/** One colour, or a list of them, takes the roles in their order. */
function withRoles(value: unknown): unknown {
  if (value && typeof value === 'object' && !Array.isArray(value)) return value
  return Object.fromEntries(asList(value).map((each, at) => [COLOUR_ROLES[at] ?? at + 1, each]))
}

const contentSchema = fields({
  file: path,
  title: v.optional(text(MAX_NAME_LENGTH)),
  address: v.optional(
    v.pipe(
      text(MAX_ADDRESS_LENGTH),
      v.regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'may have only small letters, digits and hyphens.'),
    ),
  ),
  kind: v.optional(
    v.picklist(['list', 'lesson', 'puzzles'], 'must be "list", "lesson" or "puzzles".'),
  ),
  choose: v.optional(
    v.record(
      v.string(),
      v.pipe(v.union([v.string(), v.number()], 'must be text.'), v.transform(String)),
      'must be like { "sheet": "Unit 2" }.',
    ),
    {},
  ),
})

const gameSchema = fields({
  title: text(MAX_NAME_LENGTH),
  description: text(MAX_DESCRIPTION_LENGTH),
  url: v.pipe(
    v.string('must be an address, in double quotes.'),
    v.check(
      (url) => /^(?:https?:\/\/|\/(?![/\\]))\S*$/.test(url) && URL.canParse(url, 'https://a.test'),
      'must be an address that starts with https://, http:// or /.',
    ),
  ),
  picture: v.optional(path),
})

export const configSchema = fields({
  name: text(MAX_NAME_LENGTH),
  logo: v.nullish(path),
  colours: v.optional(
    v.pipe(v.unknown(), v.transform(withRoles), v.record(v.string(), colour)),
    {},
  ),
  content: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) =>
        asList(value).map((each) => (typeof each === 'string' ? { file: each } : each)),
      ),
      v.array(contentSchema),
    ),
    [],
  ),
  games: v.optional(v.array(gameSchema, 'must be a list, in [ ].'), []),
})

export type ContentEntry = v.InferOutput<typeof contentSchema>
export type GameEntry = v.InferOutput<typeof gameSchema>
