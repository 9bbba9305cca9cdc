// Built beside the site, for `lexicade assemble` to check a host's own levels with.
import type { ContentReader } from '@lexicade/config/content-reader'
import * as v from 'valibot'
import { levelSchema, type Level } from '../src/content/level.ts'
import { formatRoute, parseRoute, type Route } from '../src/routes.ts'

type SharedRoute = Extract<Route, { kind: 'shared' }>

const LEVEL_LINK = /#level=\d+\.[\w-]+/g
const hasElements = v.looseObject({ elements: v.array(v.unknown()) })
const anyLevels = v.union([
  v.pipe(v.array(hasElements), v.nonEmpty()),
  v.pipe(
    hasElements,
    v.transform((level) => [level]),
  ),
])

function checkLevel(value: unknown, at: number): Level {
  const level = v.safeParse(levelSchema, value)
  if (level.success) return level.output
  const [issue] = level.issues
  throw new Error(
    `Level ${at + 1} cannot be used, at ${v.getDotPath(issue) ?? 'its top'}. ${issue.message}`,
  )
}

/** The links that the editor shares, or JSON of one level or several. */
async function findLevels(text: string): Promise<SharedRoute[]> {
  const links = [...new Set(text.match(LEVEL_LINK))]
  const routes = await Promise.all(links.map((link) => parseRoute(link, () => {})))
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), anyLevels), text)
  const levels = json.success ? json.output.map(checkLevel) : []
  return [
    ...routes.filter((route) => route?.kind === 'shared'),
    ...levels.map((level): SharedRoute => ({ kind: 'shared', level, solution: [] })),
  ]
}

export const readContent: ContentReader = async (text) =>
  Promise.all(
    (await findLevels(text)).map(async (route) => ({
      title: route.level.name,
      note: 'Level',
      fragment: await formatRoute(route),
      parts: route.level.elements.map((element) => JSON.stringify(element)),
    })),
  )
