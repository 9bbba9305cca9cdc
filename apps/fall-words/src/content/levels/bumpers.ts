import { bar, path, slot, spring, star, starCup } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const BUMPERS = withWholeWords([
  {
    id: 'boing',
    name: 'Boing',
    hint: 'Use a word for each spring. Light letters, such as I or a small r, bounce highest.',
    ink: 6,
    par: 6,
    start: 16,
    solution: attempt('air@1 WED@32'),
    elements: [
      spring([-4.6, 4.2, -2, 3.5], 9.4),
      bar(-1.4, 9.8, 3, 9.8),
      star(1.1, 7.7),
      bar(3, 9.8, 3, 4.6),
      spring([4.8, 3, 3.4, 2.2], 6),
      ...path(bar, [3, 4.6, -0.6, 3.4, -0.6, 1, 2.2, 1]),
      star(1.2, 2),
    ],
  },
  {
    id: 'secret-spring',
    name: 'Secret Spring',
    hint: 'A thin letter finds the hidden spring, while a curvy one goes round.',
    ink: 5,
    par: 4,
    start: 16,
    solution: attempt('solo@19'),
    elements: [
      ...slot(0.6, 8.4),
      ...path(bar, [1.3, 9.4, 4.6, 7.2, 4.6, 4.2, 1.9, 4.2]),
      bar(-0.1, 9.4, -3, 8.6),
      bar(-0.7, 9.2, -0.7, 5.2),
      spring([-0.6, 5.2, 1.8, 4.2], 4.9),
      star(3.3, 5.6),
      spring([-4.8, 2.8, -2.8, 1.6], 7),
      ...starCup(1.1, 0.8),
    ],
  },
])
