import type { SolvedLevel } from './level.ts'
import { SLOPES } from './levels/slopes.ts'

/** Each chapter's level ids, in order. Only the first chapter comes with the first screen. */
const INDEX = {
  slopes: {
    ids: `hello roll-call letterbox duck second-post
      thin-ice elbow-room three-slides long-arms mind-the-gap`,
    load: async () => SLOPES,
  },
  racks: {
    ids: `last-in-line name-tags rhyme-time garden-wall echo
      musical-chairs bottleneck fair-shares snowplough seven-across`,
    load: async () => (await import('./levels/racks.ts')).RACKS,
  },
  bumpers: {
    ids: `break-shot boing secret-spring stepping-stones return-to-sender
      slam-dunk off-the-wall long-jump dust-sheet coconut-shy`,
    load: async () => (await import('./levels/bumpers.ts')).BUMPERS,
  },
  welds: {
    ids: `toboggan footbridge made-to-measure moving-day low-bridge
      dead-weight crowbar ice-fishing coat-hook lean-to`,
    load: async () => (await import('./levels/welds.ts')).WELDS,
  },
  bridges: {
    ids: `last-straw stopgap short-leg battering-ram double-doors
      chain-reaction icebreaker drawbridge tread-lightly wrecking-ball`,
    load: async () => (await import('./levels/bridges.ts')).BRIDGES,
  },
  switches: {
    ids: `doorbell upsy-daisy two-keys paperweight easy-as-abc
      pull-the-rug mirror-writing tripwire airlock points`,
    load: async () => (await import('./levels/switches.ts')).SWITCHES,
  },
  seesaws: {
    ids: `leverage balancing-act gatekeeper catapult change-of-heart
      high-striker tilt-table pull-the-pin squatter weigh-station`,
    load: async () => (await import('./levels/seesaws.ts')).SEESAWS,
  },
  gravity: {
    ids: `upside-down cork winnow one-balloon weathervane
      carousel life-jacket high-tide lift-off parachute`,
    load: async () => (await import('./levels/gravity.ts')).GRAVITY,
  },
  strokes: {
    ids: `first-line parting backboard trampoline prop
      half-pipe bookend ceiling marble-run over-and-under`,
    load: async () => (await import('./levels/strokes.ts')).STROKES,
  },
  finale: {
    ids: `escalator night-ferry airship clean-sweep decoy
      float-valve slow-fuse three-keys kite yours-ever`,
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
