import { arc, bar, funnel, ice, path, peg, slab, star, starCup } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import type { SolvedLevel } from '../level.ts'

export const SLOPES: readonly SolvedLevel[] = [

  {
    id: 'hello',
    name: 'Hello',
    hint: 'Type HELLO, then drop it.',
    ink: 5,
    par: 5,
    start: 17,
    solution: attempt('HELLO@16'),
    elements: [
      ...path(bar, arc(-0.05, 6, 3.8, 200, 340)),
      star(-1.75, 7.2),
      star(1.65, 7.2),
      star(-0.05, 2.9),
    ],
  },
  {
    id: 'roll-call',
    name: 'Roll Call',
    hint: 'Only a round letter rolls down so gentle a slope.',
    ink: 5,
    par: 4,
    start: 3,
    solution: attempt('tool@3'),
    elements: [
      ...path(bar, [-4.6, 9.6, -4.6, 9, 2.2, 7.1]),
      bar(-1.4, 9.8, 4.6, 8.7),
      star(0.8, 8.1),
      bar(4.6, 8.7, 4.6, 5),
      ...path(bar, [4.6, 5, -0.6, 3.4]),
      ...starCup(-2.2, 1, 2),
    ],
  },
  {
    id: 'letterbox',
    name: 'Letterbox',
    hint: 'Line up a thin letter with the slot: an I, or a small i or l.',
    ink: 5,
    par: 4,
    start: 16,
    solution: attempt('hill@20'),
    elements: [
      ...funnel(0, 7.6, 0.36),
      bar(-0.7, 8.6, -3, 6.8),
      bar(0.7, 8.6, 3, 6.8),
      ...path(bar, [-2.2, 7.3, -2.2, 3.6, 2.2, 3.6, 2.2, 7.3]),
      slab(-0.3, 0.8, 0.3, 3.6),
      star(0, 6.4),
      star(0, 5.2),
    ],
  },
  {
    id: 'long-arms',
    name: 'Long Arms',
    hint: 'Wide letters make a long word. Reach both wells at once.',
    ink: 5,
    par: 5,
    start: 16,
    solution: attempt('SOUND@11'),
    elements: [
      ...path(bar, [-3.1, 4, -3.1, 7.8]),
      ...path(bar, [3.1, 4, 3.1, 7.8]),
      ...path(bar, [-3.1, 4, -1.8, 4, -1.8, 7.8, 1.8, 7.8, 1.8, 4, 3.1, 4]),
      star(-2.45, 4.7),
      star(2.45, 4.7),
      peg(0, 5.6, 1),
      bar(-1.2, 2.4, 1.2, 2.4),
    ],
  },
  {
    id: 'duck',
    name: 'Duck!',
    hint: 'Big letters bump their heads. Send a slim one down first.',
    ink: 5,
    par: 4,
    start: 16,
    solution: attempt('roll@36'),
    elements: [
      ice(4.7, 9.4, -2.4, 6),
      slab(-0.6, 8.02, 0.2, 9.9),
      ...path(bar, [-0.4, 9.78, -4.6, 9, -4.6, 5.6]),
      star(-1.4, 7.1),
      ice(-4.6, 5.6, -1, 2.8),
      ...starCup(1.2, 0.8, 2.2),
    ],
  },
  {
    id: 'mind-the-gap',
    name: 'Mind the Gap',
    hint: 'One letter falls in. A round one with a run-up jumps across.',
    ink: 5,
    par: 4,
    start: 16,
    solution: attempt('read@31'),
    elements: [
      bar(4.7, 9.4, 0.9, 8.3),
      bar(-0.1, 7.5, -3, 6.6),
      bar(1.6, 9.9, -4.7, 9.4),
      bar(-4.7, 9.4, -4.7, 4.4),
      bar(-4.7, 4.4, -3.8, 3.2),
      ...starCup(0.5, 3.6),
      ...starCup(-2.6, 1.2, 1.8),
    ],
  },
{
id: 'second-post', name: 'Second Post', hint: 'No word reaches both. Drop one, then move along and drop another.', ink: 6, par: 6, start: 3,  solution: attempt('top@2 hat@36'), elements: [...starCup(-3.7,5.6,1.6,{radius:0.5}), slab(-4,0.6,-3.4,5.5), ...starCup(3.7,2.6,1.6,{radius:0.5}), slab(3.4,0.6,4,2.5), ...path(bar,[-2,0.7,-0.6,2,0.2,1.3,1,1.8,2.2,0.7])]},
{
id: 'thin-ice', name: 'Thin Ice', hint: 'Letters stay put on a green shelf. On blue ice, the least slope is enough.', ink: 5, par: 4, start: 4,  solution: attempt('goal@35'), elements: [bar(-4.8,9.2,1,9.2), ice(4.8,8.6,-1.8,7.4), ice(-4.8,6.4,1.8,5.2), ice(4.8,3.8,-1.4,2.7), bar(-4.8,9.1,-4.8,6.4), bar(4.8,8.4,4.8,3.8), ...path(bar,[-4.8,6.2,-4.8,0.7,-1.6,0.7,-1.2,1.6]), star(-3.3,1.6,{radius:0.8})]},
{
id: 'elbow-room', name: 'Elbow Room', hint: 'Drag single letters sideways before you drop the word.', ink: 3, par: 3, start: 18,  solution: attempt('MOW@8/0,9,18'), elements: [...[-2.9,0,2.9].flatMap((x) => [...starCup(x,6.4,1.1), slab(x-0.15,2,x+0.15,6.3)]), slab(-4,1.4,4,2)]},
{
id: 'three-slides', name: 'Three Slides', hint: 'Only one of the slides leads to the star. Follow each with your eye.', ink: 5, par: 4, start: 18,  solution: attempt('gate@1'), elements: [ice(-4.9,9,-2.6,6.6), ice(-3.2,5.2,0.8,2.6), ice(-1.4,9.4,0.6,7.4), ...path(bar,[-1.4,9.3,-1.4,6.4,0,5.4,1.8,5.4,1.8,9.4]), ice(1.9,9.4,4.8,6.4), ...path(bar,[1.2,1.8,1.6,0.7,4.6,0.7,4.6,4]), star(3.2,1.6,{radius:0.7})]},
]
