import { flap, seesaw, arc, ball, bar, funnel, gate, ice, path, peg, plate, roof, slab, star, starCup } from '../../sim/element-kit.ts'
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
    hint: 'The first letter through flips the plank for the next. Small round letters do not stall on it.',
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
{
id: 'change-of-heart', name: 'Change of Heart', hint: 'The plank leans the wrong way. Leave the capitals on its high end, then slide the small tiles down from the other.', ink: 6, par: 6, start: 18, words:[{rack:'GMU'},{rack:'eil'}], solution: attempt('GUM@33 lie@11'), elements: [seesaw([-4,6,4.7,7.4],{spring:2,lips:true}), peg(3.4,3.6,0.2), ...path(bar,[-0.6,0.6,0.35,6.2,1.3,0.6]), slab(-1.2,9.4,1.5,9.8), star(1,6.15,{only:'E',radius:0.6})]},
{
id: 'high-striker', name: 'High Striker', hint: 'Land a heavy word on the near end, and the far end rings the bell. The heaviest tile is wanted elsewhere.', ink: 6, par: 6, start: 18, rack:'ABGINW', words:[{pattern:'___'}], solution: attempt('BAG@4 WIN@35'), elements: [seesaw([-4.6,4.4,1,3.6],{pivot:-0.2,lips:true}), peg(0.6,3.2,0.2), ...path(bar,[-3.2,0.6,-2.4,3.8,-1.6,0.6]), plate([-0.8,6,1.2,6],1,{weight:0.6}), ...roof(0.2,7.4,1.5), gate([2.2,5,4.9,2.8],1), ...path(bar,[2.3,4.8,2.3,0.7,4.7,0.7,4.7,2.7]), star(3.5,1.5,{only:'W',radius:0.9})]},
{
id: 'weigh-station', name: 'Weigh Station', hint: 'The flap carries a light letter across, and gives way under a heavy one. Let the light one lead.', ink: 4, par: 4, start: 2, words:[{pattern:'____'}], solution: attempt('RAID@1'), elements: [ice(-4.9,9.4,-1.4,8), flap([-1.3,7.8,2,6.2],4), slab(-1.2,9.4,4.8,9.8), ...path(bar,[2.3,5.6,2.3,3.8,4.8,3.8,4.8,9.3]), star(3.55,4.7,{radius:0.7}), bar(2.3,3.8,2.3,0.8), ...path(bar,[2.3,0.8,-1.6,0.8,-2.2,2.6]), star(0.6,1.7,{radius:0.9})]},
{
id: 'tilt-table', name: 'Tilt Table', hint: 'Tip the plank so that the ball rolls off to the switch, not away from it.', ink: 8, par: 6, start: 18,  solution: attempt('TEN@32 arm@3:5'), elements: [seesaw([-1.4,7,3.8,7],{spring:8}), ball(1.2,7,0.5,3), bar(1.2,6.6,1.2,3), plate([2.2,1,4.7,1],1,{weight:2.2}), bar(4.8,1,4.8,6), bar(2.1,1,1.2,3), gate([-4.8,6.4,-2,4.2],1), ...path(bar,arc(-3.1,2.4,1.7,50,-200)), bar(-4.7,3,-4.7,6.2), star(-3.1,1.5,{radius:0.7})]},
{
id: 'pull-the-pin', name: 'Pull the Pin', hint: 'The red pin holds the plank up. Take it out, and the plank drops into place as a slide.', ink: 8, par: 6, start: 18,  solution: attempt('POT@35 hit@5'), elements: [flap([-4.6,5.6,-0.2,8.2],0), gate([-0.9,7.6,-0.1,8],1), peg(-1.2,3.3,0.2), plate([1.6,9.2,4.8,9.2],1,{only:'P'}), bar(-0.6,8.7,1.5,9.7), ...path(bar,[0,2,0.6,0.7,4,0.7,4.7,2.4,4.7,9]), star(2.2,1.6,{radius:0.9})]},
{
id: 'squatter', name: 'Squatter', hint: 'The plank’s long end sits on the switch, and keeps the shutters closed. Outweigh it, but keep the I for the star.', ink: 6, par: 6, start: 18, rack:'GILMTU', words:[{pattern:'___'}], solution: attempt('GUM@34 LIT@3:4'), elements: [seesaw([-1.2,8.2,4.9,8.2],{pivot:0.12,lips:true}), ...path(bar,[1.3,0.6,2.2,7.9,3.1,0.6]), plate([-1.2,7.95,0,7.95],1,{mode:'hold'}), slab(-0.8,0.6,-0.4,7.8), peg(4.2,7.3,0.2), gate([-4.8,4,-3.1,5.8],1,{open:true}), gate([-3.1,5.8,-1.4,4],1,{open:true}), ...path(bar,[-4.5,4,-4.5,1,-1.7,1,-1.7,4]), star(-3.1,1.9,{only:'I',radius:0.8})]},
])
