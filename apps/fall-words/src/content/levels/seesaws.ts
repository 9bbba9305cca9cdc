import { bar, funnel, path, peg, seesaw, star, starCup } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const SEESAWS = withWholeWords([
  {
    id: 'balancing-act',
    name: 'Balancing Act',
    hint: 'The plank dips one way at a time. Use a word for each end.',
    ink: 6,
    par: 6,
    start: 16,
    solution: attempt('OIL@12 MOM@30'),
    elements: [
      seesaw([-3, 7, 3, 7], { spring: 26, lips: true }),
      ...path(bar, [-1.4, 1, 0, 6.4, 1.4, 1, -1.4, 1]),
      star(-2, 5.4),
      star(2, 5.4),
    ],
  },
  {
    id: 'flip-flop',
    name: 'Flip Flop',
    hint: 'The first letter through flips the plank for the next.',
    ink: 4,
    par: 4,
    start: 16,
    solution: attempt('home@19'),
    elements: [
      ...funnel(0, 7.6, 1.4, 0.8),
      seesaw([-1.5, 6.2, 1.5, 5.4]),
      peg(-1.1, 5.2),
      peg(1.1, 5.2),
      bar(-1.8, 8.6, -4.6, 7),
      bar(1.8, 8.6, 4.6, 7),
      ...starCup(-2.8, 1.6, 1.6),
      ...starCup(2.8, 1.6, 1.6),
    ],
  },
  {
    id: 'gatekeeper',
    name: 'Gatekeeper',
    hint: 'Weigh down the high end to open the jar, then drop a word in.',
    ink: 6,
    par: 6,
    start: 16,
    solution: attempt('BIN@4 CUP@11'),
    elements: [
      seesaw([-3.4, 7.6, 1.6, 6], { pivot: -0.1, lips: true }),
      peg(1.2, 5.85),
      star(-2.8, 8),
      ...path(bar, [0, 5, 0.4, 2, 1.8, 2, 1.9, 6.4, 4.6, 8.2]),
      star(1.1, 2.7),
    ],
  },
  {
    id: 'catapult',
    name: 'Catapult',
    hint: 'Load the low end with a light letter, then drop a word on the high end.',
    ink: 7,
    par: 6,
    start: 16,
    solution: attempt('LIT@4 lad@38'),
    elements: [
      seesaw([-4.2, 2.2, 4, 3.8], { lips: true }),
      peg(-0.1, 2.1, 0.6),
      bar(-4.7, 1.95, -3.4, 1.95),
      bar(4.7, 1.4, 3, 1.4),
      star(-3.6, 3),
      ...path(bar, [-2.8, 9.6, -2.4, 8.4, 2.2, 8.4, 2.6, 9.6]),
      star(-1.9, 5.8),
    ],
  },
])
