import {
  balloon,
  bar,
  belt,
  gate,
  ice,
  path,
  peg,
  plate,
  seesaw,
  spring,
  water,
  zone,
} from '../../src/sim/element-kit.ts'
import type { LevelElement } from '../../src/sim/elements.ts'
import { glyphOf } from '../../src/sim/glyphs.ts'
import type { Stream } from './trace.ts'
import {
  addBaskets,
  addWalls,
  between,
  cutWord,
  fit,
  inside,
  pathsOf,
  slopeUnder,
  streamsOf,
  WALL,
  widened,
  type Workbench,
} from './workbench.ts'

/** Capitals that weigh up to this float: C, F, I, J, L, T and Y. */
const CARRIES = 0.25

export interface Family {
  name: string
  /** What its mechanic does, for the hint. */
  tip: string
  isWelded?: boolean
  /** One of its stars asks for letters in order. */
  spells?: boolean
  /** Returns false if this word and these draws make no such stage. */
  build(bench: Workbench): boolean
}

const charAt = ({ line }: Workbench, letter: number): string => line.text.charAt(letter)

/** Slides the ends of the word away to either side. Any run between them falls straight on. */
function split(bench: Workbench, runs = bench.random.int(2, 3)): void {
  const height = between(bench, 8.6, 9.4)
  const streams = cutWord(bench, runs)
  const ends = bench.random.shuffle(streams.filter((_, at) => at === 0 || at === runs - 1))
  for (const stream of ends.slice(0, runs === 2 ? bench.random.int(1, 2) : 2))
    bench.elements.push(ice(...slopeUnder(stream, height, between(bench, 0.4, 0.6))))
}

/** Something that sends a stream back toward the middle, or off to one side. */
function deflector(bench: Workbench, stream: Stream, height: number): LevelElement {
  const middle = (stream.left + stream.right) / 2
  const heading = Math.abs(middle) > 1.5 ? -Math.sign(middle) : bench.random.pick([-1, 1])
  const under = { ...widened(stream, 0.6), heading }
  const kind = bench.random.int(0, 5)
  if (kind === 0 && stream.letters.length === 1) return spring(slopeUnder(under, height, 0.4), 8)
  if (kind === 1) return belt(slopeUnder({ ...under, heading: 1 }, height - 0.4, 0), 3 * heading)
  if (kind === 2)
    return seesaw(slopeUnder({ ...under, heading: 1 }, height - 0.3, 0), {
      pivot: -0.8 * heading,
      spring: 4,
    })
  return ice(...slopeUnder(under, height, between(bench, 0.3, 0.5)))
}

/** Returns how many of the streams it found room to deflect. */
function deflect(bench: Workbench, most: number, height = between(bench, 4.6, 5.6)): number {
  const streams = bench.random.shuffle(streamsOf(bench, height + 0.3)).slice(0, most)
  return streams.filter((stream) => fit(bench, [deflector(bench, stream, height)])).length
}

function finish(bench: Workbench): true {
  addWalls(bench)
  addBaskets(bench)
  return true
}

function sortingOffice(bench: Workbench): boolean {
  split(bench, 3)
  return deflect(bench, 2) > 0 && finish(bench)
}

function sinkOrSwim(bench: Workbench): boolean {
  const letters = bench.random.shuffle(
    [...bench.line.text].map((char, at) => ({ at, floats: glyphOf(char).mass <= CARRIES })),
  )
  const [floater, sinker] = [
    letters.find(({ floats }) => floats),
    letters.find(({ floats }) => !floats),
  ]
  if (!floater || !sinker) return false
  const surface = between(bench, 3.6, 4.8)
  const [left, right] = [between(bench, 0.4, 1.4), between(bench, 0.4, 1.4)]
  const keel = between(bench, -2.5, 2.5)
  split(bench)
  const tank = [-WALL, 7, -WALL, 0.4, WALL, 0.4, WALL, 7]
  const ridge = path(ice, [inside(keel - 2), left - 0.1, keel, 1.9, inside(keel + 2), right - 0.1])
  bench.elements.push(water([-WALL, 0.4, WALL, surface], CARRIES), ...path(bar, tank))
  if (bench.random.int(0, 2) > 0) bench.elements.push(...ridge)
  bench.goals
    .set(floater.at, ({ y }) => Math.abs(y - surface) < 0.5)
    .set(sinker.at, ({ y }) => y < 1.8)
  return true
}

function productionLine(bench: Workbench): boolean {
  const [height, speed] = [between(bench, 8.4, 9.2), between(bench, 2, 3)]
  const [first, second] = bench.random.shuffle(cutWord(bench, 2))
  if (!first || !second || Math.min(first.letters.length, second.letters.length) < 2) return false
  bench.elements.push(belt(slopeUnder({ ...first, heading: 1 }, height, 0), speed * first.heading))
  if (bench.random.int(0, 1) === 0) bench.elements.push(ice(...slopeUnder(second, height, 0.5)))
  return deflect(bench, 2) > 0 && finish(bench)
}

function lockAndKey(bench: Workbench): boolean {
  const [held, keys] = bench.random.shuffle(cutWord(bench, 2))
  if (!held || !keys) return false
  const [height, channel] = [between(bench, 8.2, 9), bench.random.int(1, 4)]
  const key = bench.random.pick(keys.letters)
  const only = charAt(bench, key)
  bench.elements.push(gate(slopeUnder(held, height, 0), channel))
  if (bench.random.int(0, 1) === 0) bench.elements.push(ice(...slopeUnder(keys, height, 0.5)))
  const low = between(bench, 4.4, 5.8)
  const stream = streamsOf(bench, low + 0.2, -0.5).find(({ letters }) => letters.includes(key))
  if (!stream) return false
  const under = { ...widened(stream, 0.25), heading: keys.heading * bench.random.pick([1, 1, -1]) }
  if (!fit(bench, [plate(slopeUnder(under, low, 0.6), channel, { only })])) return false
  bench.named = only
  bench.goals.set(bench.random.pick(held.letters), ({ y }) => y < height - 2)
  deflect(bench, 2, between(bench, 4, 5.4))
  return finish(bench)
}

function updraught(bench: Workbench): boolean {
  split(bench)
  const top = between(bench, 4.8, 5.8)
  const [lifted, blown] = bench.random.shuffle(streamsOf(bench, top))
  if (!lifted || !blown) return false
  const letter = bench.random.pick(lifted.letters)
  const only = charAt(bench, letter)
  const sides = ({ left, right }: Stream, bottom: number): [number, number, number, number] => [
    inside(left),
    bottom,
    inside(right),
    top,
  ]
  const [up, across] = [widened(lifted, 1), widened(blown, 0.3)]
  if (up.left < across.right && across.left < up.right) return false
  const away = across.left < up.left ? 180 : 0
  const isAtWall = Math.max(-across.left, across.right) > WALL - 1
  bench.elements.push(
    zone(sides(up, 1.8), 90, { only, strength: 2.5 }),
    zone(sides(across, 2.4), isAtWall ? 180 - away : away, { strength: 2 }),
  )
  bench.named = only
  bench.goals.set(letter, ({ y }) => y > top - 0.6 && y < top + 0.6)
  return finish(bench)
}

function upAndAway(bench: Workbench): boolean {
  split(bench)
  const letter = bench.random.int(0, bench.line.text.length - 1)
  deflect(bench, 1)
  addWalls(bench)
  const height = between(bench, 2.8, 3.8)
  const route = pathsOf(bench, height)[letter] ?? []
  const point = route.find(({ y }) => y < height)
  if (!point || Math.abs(point.x - (route[0]?.x ?? 0)) < 1 || Math.abs(point.x) > WALL - 0.6)
    return false
  const only = charAt(bench, letter)
  bench.elements.push(balloon(Math.round(point.x * 10) / 10, height, { only }))
  bench.named = only
  const isOffRoute = ({ x, y }: typeof point): boolean =>
    route.every((each) => Math.hypot(each.x - x, each.y - y) > 1.1)
  bench.goals.set(letter, (place) => place.y > height + 1.5 && isOffRoute(place))
  addBaskets(bench)
  return true
}

function allInOnePiece(bench: Workbench): boolean {
  const [end] = bench.random.shuffle(cutWord(bench, 2))
  if (!end) return false
  const x = (end.left + end.right) / 2
  const height = between(bench, 7.4, 8.6)
  if (bench.random.int(0, 1) === 0)
    bench.elements.push(peg(Math.round(x * 10) / 10, height, between(bench, 0.4, 0.8)))
  else
    bench.elements.push(
      ice(...slopeUnder({ ...widened(end, 0.3), heading: -end.heading }, height + 0.6, 0.5)),
    )
  const low = between(bench, 3.4, 4.6)
  const [first] = bench.random.shuffle(streamsOf(bench, low, -0.5))
  if (first)
    fit(bench, [ice(...slopeUnder({ ...widened(first, 1), heading: end.heading }, low, 0.4))])
  const dip = between(bench, -2, 2)
  bench.elements.push(
    ...path(bar, [-WALL, 2.4, inside(dip - 2.4), 0.4, inside(dip + 2.4), 0.4, WALL, 2.4]),
  )
  return true
}

/** One for each weekday, from the first daily's, which is a Tuesday. */
export const FAMILIES: readonly Family[] = [
  { name: 'Sink or Swim', tip: 'Only light letters float.', build: sinkOrSwim },
  { name: 'Lock and Key', tip: 'One letter must press the switch.', build: lockAndKey },
  { name: 'Updraught', tip: 'The rising air takes only its own letter.', build: updraught },
  { name: 'Up and Away', tip: 'Only one letter can take the balloon.', build: upAndAway },
  {
    name: 'Production Line',
    tip: 'The letter nearest the edge goes first.',
    spells: true,
    build: productionLine,
  },
  { name: 'All in One Piece', tip: 'The word tips as one.', isWelded: true, build: allInOnePiece },
  {
    name: 'Sorting Office',
    tip: 'Follow each star’s route back to the top.',
    build: sortingOffice,
  },
]
