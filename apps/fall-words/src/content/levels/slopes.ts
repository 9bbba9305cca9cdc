import { bar, ice, star } from '../level-kit.ts'
import type { Level } from '../level.ts'

export const SLOPES: readonly Level[] = [
  {
    id: 'hello',
    name: 'Hello',
    hint: 'Type HELLO, then drop it.',
    ink: 6,
    par: 5,
    start: 14,
    elements: [bar(-3, 4, 3, 4), star(-1.8, 4.7), star(0, 6.5), star(1.8, 4.7)],
  },
  {
    id: 'roll-call',
    name: 'Roll Call',
    hint: 'Only a round letter rolls down so gentle a slope.',
    ink: 5,
    par: 4,
    start: 2,
    elements: [bar(-4.6, 7.5, 3.5, 5.2), bar(0, 8.2, 4.6, 8.2), star(3.2, 5.9)],
  },
  {
    id: 'thin-ice',
    name: 'Thin Ice',
    hint: 'A thin letter slips through.',
    ink: 5,
    par: 3,
    start: 20,
    elements: [ice(-1.5, 8, -0.35, 6), ice(1.5, 8, 0.35, 6), star(0, 4)],
  },
]
