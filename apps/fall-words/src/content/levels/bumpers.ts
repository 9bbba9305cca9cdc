import { slot, ball, bar, bumper, cloud, domino, ice, path, peg, slab, spring, star, starCup } from '../../sim/element-kit.ts'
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
    hint: 'An l finds the hidden spring. A small s slides off the roof to the other spring; an o would roll too far.',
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
{
id: 'break-shot', name: 'Break Shot', hint: 'A round bumper throws a letter away from its middle. Straddle it.', ink: 5, par: 4, start: 2,  solution: attempt('body@16'), elements: [bumper(0,4.6,1.7,7), ...[-1,1].flatMap((side) => [...path(bar,[2.4*side,9.2,4.8*side,9.2,4.8*side,2.6,2.8*side,2.6,2.6*side,3.4]), star(3.8*side,3.5,{radius:0.8})]), slab(-0.3,0.6,0.3,2.9)]},
{
id: 'long-jump', name: 'Long Jump', hint: 'Heavy letters land near, and light ones far. One word can hold both.', ink: 5, par: 4, start: 28,  solution: attempt('FOLD@2'), elements: [spring([-4.9,4.6,-1.9,3.6],8.6), ...cloud(-0.2,9.6), ...cloud(2.6,9.8), ...path(bar,[-1.8,2.6,-1.4,0.8,1,0.8,1.6,2.6,2.2,0.8,4.8,0.8,4.8,7]), star(-0.2,1.6,{radius:0.7}), star(3.5,1.6,{radius:0.8})]},
{
id: 'stepping-stones', name: 'Stepping Stones', hint: 'Start on the lowest spring, and hop up the stairs.', ink: 5, par: 4, start: 4,  solution: attempt('ink@36'), elements: [spring([2.6,2,4.9,2.5],11), spring([0,4.5,2.4,4.7],9), spring([-2.6,6.2,-0.2,6.3],7), bar(-4.8,9.8,2.2,9.8), ...path(bar,[-2.8,6.4,-4.8,6.4,-4.8,9.7]), star(-3.9,7.3,{radius:0.8}), slab(2.6,0.5,4.8,1.7), slab(0,0.5,2.4,4.2), slab(-2.6,0.5,-0.2,5.9)]},
{
id: 'return-to-sender', name: 'Return to Sender', hint: 'The spring at the bottom sends a light letter back up the slide, past where it began.', ink: 4, par: 4, start: 4,  solution: attempt('son@37'), elements: [ice(-4.8,8,4.2,4.6), spring([4.1,4.5,4.8,6.4],15), ice(-4.8,9.9,-0.4,8.2), bar(-4.8,8.1,-4.8,9.8), star(-2.6,8,{radius:0.9}), ...cloud(-2.4,3)]},
{
id: 'slam-dunk', name: 'Slam Dunk', hint: 'Bounce a word up to the spring in the ceiling. That one throws it down.', ink: 5, par: 4, start: 30,  solution: attempt('PRO@2'), elements: [spring([-4.9,4.4,-1.9,3.6],15), spring([-1.6,8,2.6,8],6), bar(-1.7,8.4,4.8,8.4), ...path(bar,[0.8,5,1.4,2.6,2.6,0.8,3.8,0.8,4.8,2.6,4.8,8.3]), star(3.2,1.7,{radius:0.9})]},
{
id: 'dust-sheet', name: 'Dust Sheet', hint: 'A board lies over the spring. Knock it off with a heavy word, then bounce a light one.', ink: 8, par: 6, start: 18,  solution: attempt('ace@1 hog@17'), elements: [peg(-2.6,4.6,0.15), peg(0.6,4.6,0.15), domino(-1.9,4.62,{width:5.6,height:0.3,density:0.4}), spring([-2,2.6,0.4,1.8],14), ...path(bar,[1,9.2,4.8,9.2,4.8,5,2.6,5]), star(3.8,5.9,{radius:0.9})]},
{
id: 'coconut-shy', name: 'Coconut Shy', hint: 'The ball corks the chimney, and only a shot from the side will move it.', ink: 8, par: 6, start: 18,  solution: attempt('job@3 hog@31'), elements: [spring([-4.9,6.6,-2.2,5],12), ball(2.4,4.5,1.1,0.2), ...path(bar,[1.8,4.7,1.8,3.2,0.8,2.4,0.8,0.8,4,0.8,4,2.4,3,3.2,3,4.7]), star(2.4,3,{radius:0.45})]},
{
id: 'off-the-wall', name: 'Off the Wall', hint: 'The star is under the slide. Go the other way first.', ink: 5, par: 4, start: 28,  solution: attempt('tick@2'), elements: [...path(ice,[-4.9,9.6,-1.4,7.2,0.4,6.8]), bar(-0.6,9.6,3.4,9.6), spring([3,9.4,3,3.4],10), slab(3.2,0.6,3.8,9.4), ...path(bar,[-4.8,9.3,-4.8,0.8,-1,0.8,-0.6,1.8]), star(-2.8,1.7,{radius:1})]},
])
