import type { VNode } from 'preact'
import type { Outfit } from '../../content/library/ranks.ts'
import { disc, Drawing, type Shapes } from './drawing.tsx'

const [RED, WHITE, GOLD, NAVY, BLACK] = ['#d9352b', '#ffffff', '#ffcf33', '#27407f', '#2b2530']
const [STRAW, STEEL, PURPLE, BLUE] = ['#e8b84e', '#a9b6c4', '#6a3bb5', '#2f8fd8']

const pair = (y: number, radius: number, apart = 8): string =>
  disc(32 - apart, y, radius) + disc(32 + apart, y, radius)

const WORM: Shapes = [
  ['#4fb02f', disc(32, 60, 12, 9)],
  ['#74cf3c', disc(32, 39, 19, 17)],
  ['#7a2c12', pair(38, 7.8)],
  [WHITE, pair(38, 6.2)],
  ['#2a160b', pair(38.5, 2.8, 7)],
  ['#ff9d80', pair(48, 2.2, 12)],
  ['#5c1410', 'M27 48h10a5 4.5 0 01-10 0z'],
]

const BOW = 'M32 59l-9 4v-8zm0 0l9-4v8z' + disc(32, 59, 2.2)
const COLLAR = 'M20 54q12 5 24 0l1 5q-13 5-26 0z'

/** The same clothes as the 3D worm's, drawn flat. */
const CLOTHES: Readonly<Record<Outfit, Shapes>> = {
  hatchling: [
    ['#27336b', 'M21 17h22v9q-11 3-22 0z'],
    ['#35448a', 'M32 8l24 8-24 7-24-7z'],
    [GOLD, `M10 16h1.6v9H10z${disc(10.8, 27, 2, 3.5)}`],
    [RED, BOW],
  ],
  nibbler: [
    [RED, `M16 26a16 16 0 0132 0z${COLLAR}M35 58h6v6h-6z`],
    [WHITE, `M16 22h32a3.2 3.2 0 010 6.4H16a3.2 3.2 0 010-6.4z${disc(32, 8, 5)}`],
  ],
  doodler: [
    [BLACK, 'M18 22h28v5H18z'],
    ['#b3264f', `${disc(29, 19, 21, 7.5)}M28 7h3v6h-3z`],
    [NAVY, COLLAR],
  ],
  gardener: [
    [STRAW, `${disc(32, 25, 27, 4.5)}M19 24q0-15 13-15t13 15z`],
    [RED, 'M19.3 18h25.4l.3 5H19z'],
    [WHITE, disc(40, 19, 4.5)],
    [GOLD, disc(40, 19, 2)],
    ['#ff7fae', pair(58, 3, 3.2) + pair(56, 3, 9.5)],
  ],
  chef: [
    ['#e9e2d2', 'M20 15h24v12H20z'],
    [WHITE, pair(12, 7.5, 10) + disc(32, 10, 9)],
    [RED, COLLAR],
  ],
  captain: [
    [WHITE, 'M11 14q21-10 42 0l-6 8H17z'],
    [NAVY, `M17 20h30v6H17z${COLLAR}`],
    [BLACK, 'M15 25h34q-17 9-34 0z'],
    [GOLD, disc(32, 17, 3.4)],
  ],
  maestro: [
    [BLACK, `M19 3h26l-2 22H21z${BOW}`],
    [RED, 'M20.3 17h23.4l-.5 6H20.8z'],
    [BLACK, disc(32, 25, 21, 3.2)],
  ],
  knight: [
    [RED, 'M33 13Q33 0 14 4q6 2 4 6 9-3 12 4z'],
    [STEEL, `M15 28a17 17 0 0134 0z${COLLAR}`],
    [GOLD, `M14 25h36v4H14z${disc(32, 11, 2.6)}${disc(32, 60, 3.2)}`],
  ],
  wizard: [
    [PURPLE, `M19 24L36 0l9 24z${COLLAR}`],
    [GOLD, `M21.8 20h21.7l1.5 4H19z${disc(34, 10, 1.6)}${disc(30, 16, 1.4)}${disc(32, 60, 3.2)}`],
    [PURPLE, disc(32, 26, 26, 3.5)],
  ],
  monarch: [
    [RED, disc(32, 18, 13, 8)],
    [GOLD, `M18 25L14 9l10 8 8-12 8 12 10-8-4 16z${pair(8, 2.4, 18)}${disc(32, 4, 2.6)}`],
    [WHITE, `M18 23h28a2.6 2.6 0 010 5.2H18a2.6 2.6 0 010-5.2z${COLLAR}`],
    [BLUE, disc(32, 18, 2.6) + disc(32, 60, 2.6)],
  ],
}

export function Portrait({ outfit }: { outfit: Outfit }): VNode {
  return (
    <span class="portrait">
      <Drawing of={[...WORM, ...CLOTHES[outfit]]} />
    </span>
  )
}
