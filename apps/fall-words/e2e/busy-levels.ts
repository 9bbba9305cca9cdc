import * as kit from '../src/sim/element-kit.ts'

const WALLS = [kit.slab(-5, 2, -4.8, 10), kit.slab(4.8, 2, 5, 10)]
/** Below the floor, so that no attempt is won. */
const STAR = kit.star(0, 0.5)
const TERMS = { hint: '', ink: 40, par: 30, start: 4 }

export const PILE_LEVEL = {
  ...TERMS,
  id: 'pile',
  name: 'Pile',
  elements: [
    kit.bar(-5, 2, 5, 2),
    ...WALLS,
    kit.bridge([-4, 4, 0, 4], 0.5),
    kit.seesaw([1, 4, 4, 4]),
    kit.belt([-4, 1, -1, 1], 1),
    kit.spinner(3, 0.5, { radius: 0.5 }),
    ...[1, 2, 3].map((x) => kit.domino(x, 2, { height: 1 })),
    STAR,
  ],
}

/** Its floor is a spring, so nothing comes to rest. It has as many parts as the fullest built-in level. */
export const BOUNCY_LEVEL = {
  ...TERMS,
  id: 'bouncy',
  name: 'Bouncy',
  elements: [
    kit.spring([-5, 2, 5, 2]),
    ...WALLS,
    kit.spinner(-3, 4.5, { radius: 1.2 }),
    kit.spinner(3, 4.5, { radius: 1.2, clockwise: false }),
    kit.bumper(0, 6, 0.5),
    kit.seesaw([-4, 7.5, -2, 7.5]),
    kit.plate([3.6, 7.5, 4.8, 8], 1, { mode: 'toggle' }),
    ...[-1, 0, 1, 2].map((x) => kit.peg(x, 8.5)),
    ...[-1.2, 1.6].map((x) => kit.peg(x, 6.8)),
    kit.ball(0, 2.5),
    kit.zone([-1.5, 2.2, 1.5, 5.2], 90, { strength: 0.3 }),
    kit.water([1, 0, 5, 1.6], 0.25),
    kit.belt([-4.5, 0.4, -1, 0.4], 1),
    kit.bridge([-4.5, 1.5, -1, 1.5], 0.4),
    STAR,
  ],
}

export const BOUNCY_LINES = ['abcdefgh', 'GHIJKLNO', 'mnopqrst', 'STUVXYZP', 'zABCDEuv']
