import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import * as v from 'valibot'
import { levelSchema, type Level } from '../content/level.ts'
import { dropsSchema, inkUsed, type Drop } from '../sim/drops.ts'
import { PHYSICS_VERSION } from '../sim/stage.ts'
import type { Game } from './game.ts'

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
  version: 1,
  schema: levelLinkSchema,
  maxBytes: MAX_LINK_BYTES,
}

export const replayLink: LinkFormat<v.InferOutput<typeof replayLinkSchema>> = {
  kind: 'replay',
  version: 1,
  schema: replayLinkSchema,
  maxBytes: MAX_LINK_BYTES,
}

/** `solution` is the maker's win, which becomes the level's last hint. */
export function levelFragment(level: Level, solution: Drop[]): Promise<string> {
  return encodeLink(levelLink, { physics: PHYSICS_VERSION, level, solution })
}

export function replayFragment(level: Level | string, drops: Drop[]): Promise<string> {
  const place = typeof level === 'string' ? { levelId: level } : { level }
  return encodeLink(replayLink, { physics: PHYSICS_VERSION, ...place, drops })
}

/** Names a shared level in the save by its content (FNV-1a), as makers may reuse ids. */
function keyOf(level: Level): string {
  let hash = 0x811c9dc5
  for (const byte of new TextEncoder().encode(JSON.stringify(level))) {
    hash = Math.imul(hash ^ byte, 0x01000193)
  }
  return `shared-${(hash >>> 0).toString(36)}`
}

type Destination = Pick<Game, 'levels' | 'show' | 'openLevel'>

function showReplay(game: Destination, replay: v.InferOutput<typeof replayLinkSchema>): void {
  const index = game.levels.findIndex(({ id }) => id === replay.levelId)
  const level = replay.level ?? game.levels[index]
  if (!level) throw new InputError('This replay is of a level that this version does not have.')
  if (inkUsed(replay.drops) > level.ink) {
    throw new InputError(
      'This replay link cannot be used. It drops more letters than its level allows.',
    )
  }
  const leave = (): void =>
    replay.level ? game.show(level, { kind: 'shared', key: keyOf(level) }) : game.openLevel(index)
  if (replay.physics === PHYSICS_VERSION) {
    return game.show(level, { kind: 'replay', script: replay.drops, leave })
  }
  leave()
  throw new InputError(
    'This replay was made with another version of the physics, so it would not play out the same. Here is its level to try.',
  )
}

/** Shows the level or replay in `fragment`. Throws an `InputError` for one that cannot be used. */
export async function openLink(game: Destination, fragment: string): Promise<void> {
  const replay = await decodeLink(replayLink, fragment)
  if (replay) return showReplay(game, replay)
  const shared = await decodeLink(levelLink, fragment)
  if (!shared) return
  const { level } = shared
  const isSound = shared.physics === PHYSICS_VERSION && shared.solution.length > 0
  game.show(level, {
    kind: 'shared',
    key: keyOf(level),
    solution: isSound ? shared.solution : undefined,
  })
}
