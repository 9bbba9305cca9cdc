import type { Goal, Hazard, Power, Trait } from './page.ts'

/** SVG shapes from -50 to 50, back to front. */
type Drawing = readonly (readonly [path: string, colour: string])[]

const FACE = 'M-33-42h66l9 9v66l-9 9h-66l-9-9v-66z'
const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`

function burst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer]
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(Math.cos(angle) * radius).toFixed(1)}`
  })
  return `M${corners.join('L')}z`
}

/** Each special tile's face. The board and the page's card both show these. */
export const TRAIT_DRAWINGS: Readonly<Record<Exclude<Trait, 'gap'>, Drawing>> = {
  lock: [
    [FACE, '#39414f'],
    ['M-23-10v-10a23 23 0 0146 0v10h-10v-10a13 13 0 00-26 0v10z', '#dfe6ee'],
    ['M-27-13h54a7 7 0 017 7v38a7 7 0 01-7 7h-54a7 7 0 01-7-7V-6a7 7 0 017-7z', '#76859a'],
    ['M-27-13h54a7 7 0 017 7v33a7 7 0 01-7 7h-54a7 7 0 01-7-7V-6a7 7 0 017-7z', '#b4c2d4'],
    [[-26, 26].flatMap((x) => [disc(x, -4, 2.6), disc(x, 26, 2.6)]).join(''), '#5b6879'],
  ],
  bookmark: [
    [FACE, '#fff6df'],
    ['M-21-46h48v90L3 27l-24 17z', '#d9c08e'],
    ['M-24-48h48v89L0 24l-24 17z', '#d8264a'],
    ['M-24-48h48v8h-48z', '#9c1533'],
    ['M-6-30H6v20h11L0 12l-17-22h11z', '#ffe27a'],
  ],
  stone: [
    ['M-34-46h60l20 16v62L34 46h-66l-14-16v-60z', '#4f5158'],
    ['M-32-44h56l19 16v50L28 36h-56l-15-12v-52z', '#85888f'],
    ['M-32-44h56l10 9-24 19-34 3-19-15z', '#a9acb2'],
    ['M10-16l3 1-5 17 13 12-3 2L4 3zM-24-13l3 1-3 16 8 12-3 1-9-13z', '#4f5158'],
    [disc(28, -6, 3) + disc(-6, 24, 2.5) + disc(-33, 14, 2), '#6b6e75'],
  ],
  ice: [
    ['M-38-46h76l8 8v76l-8 8h-76l-8-8v-76z', '#5cc0ea'],
    ['M-33-40h66l7 7v66l-7 7h-66l-7-7v-66z', '#c3efff'],
    ['M-40 6L6-40h16l-62 62zM12 40l28-28v8L20 40z', '#effcff'],
    [
      'M-47-38q0-10 11-10h72q11 0 11 10l-4 24-6-20-7 9-6-10-10 3-12-4-12 4-10-3-6 12-6-11-6 26z',
      '#fff',
    ],
  ],
  ink: [
    [
      'M-4-39q10-9 16 2 4 7 13 2 14-5 12 9-2 9 4 14 9 9-1 16-6 5-2 13 5 15-10 14-8 0-8 9-1 11-10 5-5-6-12-6-8 0-13 3-13 4-12-9 0-7-9-10-13-6-4-16 6-7 1-15-6-14 8-14 8-1 10-9 4-12 17-8z',
      '#261a5e',
    ],
    [disc(-37, -37, 5) + disc(39, 39, 4) + disc(-39, 36, 3), '#261a5e'],
    ['M-27-16q4-13 16-14-9 6-11 16z', '#8474dc'],
  ],
  wave: [
    [FACE, '#0f78c9'],
    ['M-42 26q10-10 21 0t21 0 21 0 21 0v7l-9 9h-66l-9-9z', '#4cc6f5'],
    ['M-42-26q10-10 21 0t21 0 21 0 21 0v-7l-9-9h-66l-9 9z', '#4cc6f5'],
    [disc(0, 0, 29), '#e2f8ff'],
    ['M-48 0l16-15v30zM48 0L32-15v30z', '#ffe14a'],
  ],
  cracker: [
    [FACE, '#a81f86'],
    [burst(8, 49, 29), '#ff8a2a'],
    [burst(8, 41, 27), '#ffe14a'],
    [disc(0, 0, 27), '#fffbe0'],
  ],
  comet: [
    [FACE, '#3a2aa0'],
    ['M-22-42h44v84h-44z', '#7a62f0'],
    [disc(-33, -24, 2.5) + disc(33, -12, 2) + disc(-34, 16, 2) + disc(32, 27, 2.5), '#fff'],
    [disc(0, 0, 29), '#f3eeff'],
    ['M0-48l15 16h-30zM0 48l15-16h-30z', '#ffe14a'],
  ],
}

/** A picture for each goal and hazard, and for each special tile. */
export const DRAWINGS: Readonly<Record<Goal['kind'] | Hazard | Power, Drawing>> = {
  ...TRAIT_DRAWINGS,
  lock: [...TRAIT_DRAWINGS.lock, [`${disc(0, 7, 8)}M-4 9h8l2 18H-6z`, '#39414f']],
  ink: [[FACE, '#f3cb8b'], ...TRAIT_DRAWINGS.ink],
  score: [
    [disc(0, 0, 44), '#d98a10'],
    [disc(0, 0, 36), '#ffcf33'],
    [burst(4, 30, 10), '#fffbe0'],
  ],
  theme: [
    ['M12 24l12-12 22 22a8 8 0 01-12 12z', '#b9813f'],
    [disc(-9, -9, 36), '#f3c35c'],
    [disc(-9, -9, 27), '#c3efff'],
    ['M-28-10q1-17 18-18v7q-10 1-11 11z', '#fff'],
  ],
  clear: [
    ['M-44 4h40v40h-40zM4 4h40v40H4zM-44-44h40v40h-40z', '#b9813f'],
    ['M-44 4h40v34h-40zM4 4h40v34H4zM-44-44h40v34h-40z', '#f3cb8b'],
    ['M24-48q3 21 23 24-20 3-23 24-3-21-23-24 20-3 23-24z', '#ffcf33'],
  ],
  boss: [
    ['M-32-14l-10-34 28 22zM32-14l10-34-28 22z', '#f3d9a0'],
    [disc(0, 4, 38), '#e8402a'],
    ['M-28 26a28 19 0 1056 0 28 19 0 10-56 0z', '#ff7a4d'],
    ['M-29-13l24 9q-2 12-13 11t-11-20zM29-13L5-4q2 12 13 11t11-20z', '#fffbe0'],
    [disc(-14, -1, 4) + disc(14, -1, 4) + disc(-10, 24, 4) + disc(10, 24, 4), '#3a1010'],
  ],
  fire: [
    [
      'M4-46C2-22 32-14 32 16a32 30 0 01-64 0c0-14 8-20 12-32 4 6 6 8 9 9C-12-24-6-38 4-46z',
      '#ff7a14',
    ],
    ['M2-12C3 4 18 10 18 27a18 17 0 01-36 0C-18 12-3 6 2-12z', '#ffd84a'],
  ],
}
