import { parseMaterialRoute, type MaterialRoute } from '@lexicade/classroom/route'
import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import type { DailyRoute, LevelRoute, Play } from '@lexicade/engine-core/route'
import * as v from 'valibot'
import { loadLevel, numberOf } from './content/level-index.ts'
import { fitsVersion1, levelSchema, type Level } from './content/level.ts'
import { faultIn } from './rules/given-letters.ts'
import { dropsSchema, type Drop } from './sim/drops.ts'
import { PHYSICS_VERSION } from './sim/stage.ts'

interface SharedRoute {
  kind: 'shared'
  level: Level
  /** The maker's win, which becomes the level's last hint. */
  solution: Drop[]
  play?: Play
}

type OwnRoute =
  | SharedRoute
  | MaterialRoute
  /** A recorded win, which plays by itself. `of` is where to play its level. */
  | { kind: 'replay'; script: Drop[]; of: LevelRoute | SharedRoute; play?: Play }
  /** The draft with this id, or else the latest. */
  | { kind: 'editor'; draft?: string; play?: Play }

export type Route = LevelRoute | DailyRoute | OwnRoute

/** Room for a level well past the limits, so that its message can name the limit it broke. */
const MAX_LINK_BYTES = 100_000

const physics = v.number('It does not say which physics it was made with.')

const levelLinkSchema = v.object({ physics, level: levelSchema, solution: dropsSchema })

const replayLinkSchema = v.object({
  physics,
  /** One of the game's own levels goes by its id; any other travels whole. */
  levelId: v.optional(v.string()),
  level: v.optional(levelSchema),
  drops: v.pipe(dropsSchema, v.minLength(1, 'It drops no letters.')),
})

export const levelLink: LinkFormat<v.InferOutput<typeof levelLinkSchema>> = {
  kind: 'level',
  version: 2,
  migrations: { 1: (data) => data },
  schema: levelLinkSchema,
  maxBytes: MAX_LINK_BYTES,
}

export const replayLink: LinkFormat<v.InferOutput<typeof replayLinkSchema>> = {
  kind: 'replay',
  version: 2,
  migrations: { 1: (data) => data },
  schema: replayLinkSchema,
  maxBytes: MAX_LINK_BYTES,
}

/** A link is written as version 1 where it can be, so that an older copy of the game opens it. */
function encode<T>(format: LinkFormat<T>, content: T, level: Level): Promise<string> {
  const version = fitsVersion1(level) ? 1 : format.version
  return encodeLink({ ...format, version }, content)
}

export async function levelOf(route: LevelRoute | SharedRoute): Promise<Level> {
  return route.kind === 'level' ? loadLevel(route.number) : route.level
}

export function replayOf(of: LevelRoute | SharedRoute, script: Drop[]): Route {
  return { kind: 'replay', script, of }
}

async function readReplay(
  link: v.InferOutput<typeof replayLinkSchema>,
  notify: (text: string) => void,
): Promise<Route> {
  const number = numberOf(link.levelId)
  const level = link.level ?? (number > 0 && (await loadLevel(number)))
  if (!level) throw new InputError('This replay is of a level that this version does not have.')
  const fault = faultIn(level, link.drops)
  if (fault) throw new InputError(`This replay link cannot be used. ${fault}`)
  const of: LevelRoute | SharedRoute = link.level
    ? { kind: 'shared', level, solution: [] }
    : { kind: 'level', number }
  if (link.physics === PHYSICS_VERSION) return replayOf(of, link.drops)
  notify(
    'This replay was made with another version of the physics, so it would not play out the same. Here is its level to try.',
  )
  return of
}

export async function parseRoute(
  fragment: string,
  notify: (text: string) => void,
): Promise<Route | undefined> {
  const [isEditor, draft] = /^#editor(?:=([\w-]+))?$/.exec(fragment) ?? []
  if (isEditor) return { kind: 'editor', draft }
  const material = parseMaterialRoute(fragment)
  if (material) return material
  const replay = await decodeLink(replayLink, fragment)
  if (replay) return readReplay(replay, notify)
  // Without a version and data, it is one of the game's own levels.
  const shared = /^#level=\d+\../.test(fragment) && (await decodeLink(levelLink, fragment))
  if (!shared) return undefined
  const isPlayable = shared.physics === PHYSICS_VERSION && !faultIn(shared.level, shared.solution)
  const solution = isPlayable ? shared.solution : []
  return { kind: 'shared', level: shared.level, solution }
}

export async function formatRoute(route: OwnRoute): Promise<string> {
  if (route.kind === 'editor') return route.draft ? `#editor=${route.draft}` : '#editor'
  if (route.kind === 'material') return route.fragment
  const level = await levelOf(route.kind === 'shared' ? route : route.of)
  if (route.kind === 'shared') {
    return encode(levelLink, { physics: PHYSICS_VERSION, level, solution: route.solution }, level)
  }
  const named = route.of.kind === 'level' ? { levelId: level.id } : { level }
  return encode(replayLink, { physics: PHYSICS_VERSION, ...named, drops: route.script }, level)
}

/** A maker's level is saved under a hash of its content (FNV-1a), as makers may reuse ids. */
export function keyOf(route: Route, level: Level): string {
  if (route.kind === 'level') return level.id
  if (route.kind === 'replay') return route.kind
  let hash = 0x811c9dc5
  for (const byte of new TextEncoder().encode(JSON.stringify(level))) {
    hash = Math.imul(hash ^ byte, 0x01000193)
  }
  return `shared-${(hash >>> 0).toString(36)}`
}

export const isEditing = ({ kind, play }: Route): boolean => kind === 'editor' && play !== 'test'
