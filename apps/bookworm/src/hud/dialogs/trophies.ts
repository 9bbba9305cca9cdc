import { disc, type Shapes } from '../library/drawing.tsx'

const [GOLD, DARK_GOLD, SHINE, WOOD] = ['#ffc93c', '#d9951a', '#fff0b3', '#a9652a']
const [RED, GREEN, BLUE, PAPER] = ['#d9452f', '#23a565', '#3f8fd6', '#fff3d2']

/** What stands on the shelves of records. Each rests on the bottom of its sheet. */
export const TROPHIES = {
  cup: [
    [
      DARK_GOLD,
      'M18 10H6q0 20 16 22l-1-5q-9-2-10-12h7zM46 10h12q0 20-16 22l1-5q9-2 10-12h-7zM28 36h8v16h-8z',
    ],
    [GOLD, 'M15 4h34q0 34-17 36Q15 38 15 4zM22 48h20l2 6H20z'],
    [SHINE, 'M19 8h4q0 14 3 22-7-6-7-22z'],
    [RED, 'M34 11q8 7 6 14a6.5 6.5 0 01-13-2q0-3 2-5l2 3q0-6 3-10z'],
    [WOOD, 'M16 54h32v10H16z'],
  ],
  teacup: [
    [PAPER, 'M22 6q6 5 1 10t1 9q-8-3-4-9t2-10zM35 4q6 5 1 11t1 10q-8-4-4-10t2-11z'],
    ['#2b6ca8', 'M47 34h5a9 9 0 010 18h-9v-4h9a5 5 0 000-10h-5zM4 58h52q-3 6-12 6H16q-9 0-12-6z'],
    [BLUE, 'M9 30h41q0 28-20 28T9 30z'],
    [GOLD, 'M9 29h41v4H9z'],
    [PAPER, disc(20, 42, 2.5) + disc(30, 47, 2.5) + disc(40, 42, 2.5)],
  ],
  calendar: [
    [PAPER, 'M9 22h46v38a4 4 0 01-4 4H13a4 4 0 01-4-4z'],
    [RED, 'M13 11h38a4 4 0 014 4v10H9V15a4 4 0 014-4z'],
    [
      GOLD,
      'M18 6h5v12h-5zM41 6h5v12h-5zM32 29l4.5 9.5 10.5 1.5-7.5 7 2 10.5-9.5-5-9.5 5 2-10.5-7.5-7 10.5-1.5z',
    ],
  ],
  candle: [
    ['#ff8a24', 'M32 1q11 12 7 19a8 8 0 01-14 0q-4-7 7-19z'],
    [SHINE, 'M32 11q6 8 2 11h-4q-4-3 2-11z'],
    [PAPER, 'M24 26h16v28H24z'],
    ['#e6cf9c', 'M35 26h5v28h-5z'],
    [GOLD, 'M20 50h24v6H20z'],
    [DARK_GOLD, 'M10 56h44q-3 8-12 8H22q-9 0-12-8z'],
  ],
  rosette: [
    [RED, 'M20 34h14l-6 30-6-7-10 3zM44 34H30l6 30 6-7 10 3z'],
    [DARK_GOLD, disc(32, 24, 21)],
    [GOLD, disc(32, 24, 17)],
    [GREEN, 'M32 11l11 12h-6v11H27V23h-6z'],
  ],
  books: [
    [BLUE, 'M6 51h52v13H6z'],
    [RED, 'M11 38h44v13H11z'],
    [GREEN, 'M8 25h42v13H8z'],
    [PAPER, 'M14 54h44v7H14zM11 41h36v7H11zM16 28h34v7H16z'],
    [GOLD, 'M36 31h6v14l-3-3-3 3z'],
  ],
  gem: [
    [WOOD, 'M20 56h24l3 8H17z'],
    ['#35b6e6', 'M17 14h30l11 14-26 30L6 28z'],
    ['#8fe3ff', 'M17 14h30l11 14H6z'],
    ['#d5f6ff', 'M32 14l11 14-11 30-11-30z'],
    [SHINE, 'M53 3l2 5 5 2-5 2-2 5-2-5-5-2 5-2z'],
  ],
  scroll: [
    [PAPER, 'M14 10h36v48H14z'],
    [WOOD, 'M20 22h24v3H20zM20 30h24v3H20zM20 38h14v3H20z'],
    ['#e0bf7e', 'M12 5h40a5 5 0 010 10H12a5 5 0 010-10zM12 54h40a5 5 0 010 10H12a5 5 0 010-10z'],
    [RED, disc(42, 45, 6)],
  ],
} satisfies Record<string, Shapes>
