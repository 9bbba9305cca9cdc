import type { SolvedLevel } from './level.ts'
import { SLOPES } from './levels/slopes.ts'

/** Each chapter's level ids, in order. Only the first chapter comes with the first screen. */
const INDEX = {
  slopes: {
    ids: `hello roll-call letterbox long-arms duck
      mind-the-gap second-post thin-ice elbow-room three-slides`,
    load: async () => SLOPES,
  },
  racks: {
    ids: `last-in-line rhyme-time name-tags garden-wall echo
      musical-chairs bottleneck fair-shares snowplough seven-across`,
    load: async () => (await import('./levels/racks.ts')).RACKS,
  },
  bumpers: {
    ids: `boing secret-spring break-shot long-jump stepping-stones
      return-to-sender slam-dunk dust-sheet coconut-shy off-the-wall`,
    load: async () => (await import('./levels/bumpers.ts')).BUMPERS,
  },
  welds: {
    ids: `toboggan footbridge coat-hook crowbar made-to-measure
      ice-fishing moving-day lean-to low-bridge dead-weight`,
    load: async () => (await import('./levels/welds.ts')).WELDS,
  },
  bridges: {
    ids: `last-straw double-doors drawbridge stopgap tread-lightly
      chain-reaction wrecking-ball icebreaker short-leg battering-ram`,
    load: async () => (await import('./levels/bridges.ts')).BRIDGES,
  },
  switches: {
    ids: `doorbell upsy-daisy two-keys paperweight easy-as-abc
      pull-the-rug mirror-writing tripwire airlock points`,
    load: async () => (await import('./levels/switches.ts')).SWITCHES,
  },
  seesaws: {
    ids: `balancing-act gatekeeper catapult change-of-heart high-striker
      weigh-station tilt-table pull-the-pin squatter leverage`,
    load: async () => (await import('./levels/seesaws.ts')).SEESAWS,
  },
  gravity: {
    ids: `upside-down cork winnow one-balloon weathervane
      carousel life-jacket high-tide parachute lift-off`,
    load: async () => (await import('./levels/gravity.ts')).GRAVITY,
  },
  strokes: {
    ids: `first-line parting backboard trampoline prop
      half-pipe bookend ceiling marble-run over-and-under`,
    load: async () => (await import('./levels/strokes.ts')).STROKES,
  },
  finale: {
    ids: `escalator slow-fuse night-ferry airship clean-sweep
      three-keys decoy float-valve kite yours-ever`,
    load: async () => (await import('./levels/finale.ts')).FINALE,
  },
  extras: {
    ids: `rooftop hourglass
      ski-jump in-and-out fountain top-shelf steady-hand ping-pong leapfrog
      three-bears rebound pinball lift-the-lid knock-knock skittles goalkeeper
      bookends boulder stonehenge rope-bridge two-storeys hammock tower-bridge
      burning-bridges zigzag trapdoor pole-vault cat-flap scales fishing-rod
      cascade flip-flop conveyor ferry windmill going-up ski-lift love-letter sliding-doors piston clockwork`,
    load: async () => (await import('./levels/extras.ts')).EXTRAS,
  },
}

export type ChapterId = keyof typeof INDEX

/** A level's number is its place here, from 1. The Extras follow the campaign. */
export const LEVEL_INDEX = Object.entries(INDEX).flatMap(([chapter, { ids }]) =>
  (ids.match(/\S+/g) ?? []).map((id, place) => ({ id, place, chapter: chapter as ChapterId })),
)

/** 0 for an id that no level has. */
export function numberOf(levelId: string | undefined): number {
  return LEVEL_INDEX.findIndex(({ id }) => id === levelId) + 1
}

export function takesWholeWords(levelId: string): boolean {
  const { chapter = 'extras' } = LEVEL_INDEX[numberOf(levelId) - 1] ?? {}
  return chapter !== 'slopes' && chapter !== 'extras'
}

export async function loadLevel(number: number): Promise<SolvedLevel> {
  const entry = LEVEL_INDEX[number - 1]
  const level = entry && (await INDEX[entry.chapter].load())[entry.place]
  if (!level) throw new RangeError(`There is no level ${number}.`)
  return level
}
