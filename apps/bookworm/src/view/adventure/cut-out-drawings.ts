import type { BookId } from '../../content/adventure/page.ts'
import { WOODS, type CutOut } from '../cut-outs.ts'
import { circle } from '../surfaces.ts'

const ground = (far: string, near: string): CutOut => [
  ['M2 101q2-22 46-15 42-16 50 15z', far],
  ['M8 101q14-14 42-7 28-9 42 7z', near],
]

const TOADSTOOLS: CutOut = [
  ['M66 92l2-24h8l2 24z', '#f7e6c0'],
  ['M56 70q2-17 16-17t16 17z', '#f0932b'],
  ['M18 94q0-24 5-42h22q5 18 5 42z', '#f7e6c0'],
  ['M5 56q2-32 29-32t29 32q-29 7-58 0z', '#d9362b'],
  [
    circle(4, 20, 44) +
      circle(4.5, 36, 34) +
      circle(3.5, 49, 47) +
      circle(2.5, 33, 50) +
      circle(2.5, 72, 61),
    '#fff3d2',
    true,
  ],
  ['M28 90V78a6 6 0 0112 0v12z' + circle(3, 40, 65), '#6b3a18', true],
  ...ground('#1f8456', '#5fb04a'),
]

const REEF: CutOut = [
  ['M62 96q-9-14 0-26t-1-26q-6-10 3-20 0 10 5 18 8 14-1 28-6 12 2 26z', '#23a879'],
  ['M78 96q-7-11 0-21t1-22q10 11 5 23-4 9 1 20z', '#5fd08a'],
  [
    'M22 94V72Q7 70 7 52h7q0 11 8 12V40h8v16q7-2 7-12h7q0 17-14 20v12q13-1 13-11h7q0 17-20 19v10z',
    '#ff7a8a',
  ],
  ['M12 22q13-14 26-2l8-7v18l-8-7q-13 12-26-2z', '#ffb52e'],
  [circle(1.5, 19, 21) + 'M26 15h3v14h-3z', '#3a2010', true],
  ...ground('#d9b36a', '#f3d994'),
]

const WRECK: CutOut = [
  ['M44 70l8-56 3 .4-7 57z', '#6b3a18'],
  ['M35 24l35 5q-6 12-4 26l-8-6-6 7-7-9-14 3q7-12 4-26z', '#f7ecd0'],
  ['M53 14l1-8 15 6z', '#2b2438'],
  ['M6 56l18 3 2 8 46 6 4-7 18 1q-6 26-26 29l-40-5Q8 84 6 56z', '#9a5526'],
  [circle(3.5, 32, 77) + circle(3.5, 46, 79) + circle(3.5, 60, 81), '#ffd866', true],
  ...ground('#d9b36a', '#f3d994'),
]

const OASIS: CutOut = [
  ['M72 92V76h-8V62h5v9h3V54h7v21h3v-9h5v14h-8v12z', '#3f9c58'],
  ['M22 94q0-34 9-58l5 1q-6 26-4 57z', '#9a5f2a'],
  [
    'M33 37Q16 32 5 46q1-20 22-16Q18 20 8 22q14-12 25 5 5-19 22-14-12 3-15 15 20-6 24 14-12-10-26-5 11 7 8 21-5-15-13-21z',
    '#2f9c55',
  ],
  ...ground('#e0a04a', '#f6cd7a'),
]

const PYRAMIDS: CutOut = [
  ['M48 92l25-40 24 40z', '#e3a24a'],
  ['M3 92l35-62 38 62z', '#f8d07c'],
  ['M38 30l38 62H48zM73 52l24 40H79z', '#cf8a38', true],
  ['M38 30l8 13H30.7z', '#fff0a8', true],
  ['M25 90V76h9v14z', '#6b3a18', true],
  ...ground('#e0a04a', '#f6cd7a'),
]

const FIRS: CutOut = [
  ['M52 92l11-18h-6l10-15h-4l10-17 10 17h-4l10 15h-6l11 18z', '#2b7f7a'],
  ['M4 90l15-22h-9l14-20h-7l14-28 14 28h-7l14 20h-9l15 22z', '#17695f'],
  [
    'M31 20l9 18-6-3-3 5-4-5-5 3zM73 42l7 12-5-2-2 3-3-3-4 2zM22 52h18l5 8-8-3-6 5-6-5-8 3z',
    '#fff',
    true,
  ],
  ...ground('#bcdcf2', '#ffffff'),
]

const SNOWMAN: CutOut = [
  ['M46 92a25 29 0 0150 0z', '#d6ecfa'],
  ['M64 92a8 14 0 0116 0z', '#3f6f9c', true],
  [circle(18, 27, 76), '#ffffff'],
  [circle(13, 27, 49), '#ffffff'],
  ['M14 39v-3h5V23h16v13h5v3z', '#2b2f48'],
  ['M15 58q12 6 24 0v5l-4 1 2 12h-6l-1-11q-8 1-15-2z', '#d9362b', true],
  [
    circle(1.5, 22, 46) + circle(1.5, 31, 46) + circle(1.7, 25, 73) + circle(1.7, 25, 80),
    '#2b2f48',
    true,
  ],
  ['M27 49v4l-11-1z', '#f0932b', true],
  ...ground('#bcdcf2', '#ffffff'),
]

const DEAD_TREE: CutOut = [
  [
    'M18 94q8-18 5-36Q9 54 5 38q9 11 18 11-1-17-8-29 12 7 15 22 5-15 18-20-11 12-12 29 11-1 19-11-3 17-19 20-1 18 7 34z',
    '#33234f',
  ],
  ['M66 26q5-7 9-1l2-3 2 3q4-6 9 1-5-1-6 4-3-2-5 2-2-4-5-2-1-5-6-4z', '#33234f'],
  ['M70 70l1-6h4l-1 6q14-2 14 11T72 92 56 81t14-11z', '#f0862b'],
  ['M63 80l3-5 3 5zM75 80l3-5 3 5zM63 83q9 4 18 0-9 9-18 0z', '#4a1d08', true],
  ...ground('#43306e', '#634a9c'),
]

const MANOR: CutOut = [
  ['M8 92V58h24V38h20v24h30v30z', '#5b4790'],
  ['M3 59l9-15h14l7 15zM28 39l15-29 13 29zM50 63l8-14h11v-8h6v8h4l9 14z', '#2a1d48'],
  ['M15 66h9v10h-9zM38 52v-5a4 4 0 018 0v5zM58 69h7v9h-7zM70 69h7v9h-7z', '#ffd84a', true],
  ['M36 90V74a6 6 0 0112 0v16z', '#2a1d48', true],
  ...ground('#43306e', '#634a9c'),
]

const RINGED_PLANET: CutOut = [
  [circle(20, 36, 40), '#f09a4a'],
  ['M19 30q16 3 32-3l3 5q-18 7-37 3z', '#d9642b', true],
  ['M16 41Q-2 54 10 55q26 0 54-17 12-10-10-7l1 4q8-1 4 2-22 13-45 14-4-1 3-6z', '#ffe6a0'],
  [circle(7, 78, 62), '#6fd0e8'],
  ...ground('#6f6aa8', '#a5a0d6'),
]

const ROCKET: CutOut = [
  ['M24 60Q10 70 12 90l14-9zM48 60q14 10 12 30l-14-9z', '#d9362b'],
  ['M25 82Q14 42 36 14q22 28 11 68z', '#eef0fa'],
  ['M26 32q4-10 10-18 6 8 10 18z', '#d9362b', true],
  [circle(7, 36, 48), '#3a4a8c', true],
  [circle(4.5, 36, 48), '#7fdcff', true],
  ['M78 90V58h1.5l15 6-15 6v20z', '#ffcf33'],
  ...ground('#6f6aa8', '#a5a0d6'),
]

/** The paper that stands to the left and right of the board. */
export const CUT_OUTS: Readonly<Record<BookId, readonly [CutOut, CutOut]>> = {
  wood: [WOODS, TOADSTOOLS],
  sea: [REEF, WRECK],
  desert: [OASIS, PYRAMIDS],
  snow: [FIRS, SNOWMAN],
  manor: [DEAD_TREE, MANOR],
  stars: [RINGED_PLANET, ROCKET],
}
