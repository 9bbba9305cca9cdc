import { flap, ball, bar, cloud, gate, ice, path, peg, plate, roof, slab, star, starCup, zone } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const STROKES = withWholeWords([
{
id: 'first-line', name: 'First Line', hint: 'Draw a slide that leads under the cloud. Then drop a word on it.', ink: 5, par: 4, start: 3, pen: {length:6,kind:'ice'}, solution: attempt('~-3.8,7.4,0.2,4 quiz@9'), elements: [...cloud(1,8.4), ...cloud(3.4,8.8), ...path(bar,[0.8,2.6,1.6,1,4,1,4.7,2.6,4.7,5.4]), star(3,1.9,{radius:0.7})]},
{
id: 'parting', name: 'Parting', hint: 'A stroke can have a corner. Send the start of the word one way, and its end the other.', ink: 5, par: 4, start: 3, pen: {length:5,kind:'ice'}, solution: attempt('~-1.6,5,0,6.6,1.6,5 SORT@17'), elements: [...[-1,1].flatMap((side) => path(bar,[2.2*side,8.2,3.5*side,9.2,4.8*side,8.2,4.8*side,1,2.4*side,1,1.8*side,2.4])), star(-3.6,1.9,{only:'S',radius:0.8}), star(3.6,1.9,{only:'T',radius:0.8})]},
{
id: 'backboard', name: 'Backboard', hint: 'The jump and the wind throw every letter past the basket. Put something in their way.', ink: 5, par: 4, start: 20, pen: {length:3,kind:'ice'}, solution: attempt('~2.4,3.6,2.8,6.4 gig@2'), elements: [...path(ice,[-4.9,9.6,-3.4,6.4,-2.6,5.6,-1.7,5.3,-0.6,5.4]), slab(-2,8.6,4.8,9.2), zone([-2.6,4,4.8,8.4],345,{strength:2}), ...starCup(2,2.2,1.5,{radius:0.5}), slab(1.8,0.3,2.2,2.1)]},
{
id: 'trampoline', name: 'Trampoline', hint: 'This pen draws a spring. Tilt it towards the tower, and use light letters.', ink: 4, par: 4, start: 30, pen: {length:3,kind:'spring'}, solution: attempt('~-3.2,6.2,-0.8,5.2 aim@12'), elements: [...roof(3,10,1.8), bar(4.6,8.8,4.6,5.4), slab(1.6,0.4,4.7,5.4), bar(1.7,5.4,1.7,6), star(3.2,6.2,{radius:0.8})]},
{
id: 'prop', name: 'Prop', hint: 'The plank drops as soon as anything moves, and the pen is too short to replace it.', ink: 5, par: 4, start: 20, pen: {length:1,kind:'platform'}, solution: attempt('~-0.8,4.8,0.2,4.8 BYE@36'), elements: [ice(4.8,9.4,3,7.4), flap([2.9,7.2,-1.6,4.6],0), slab(2.9,0.4,3.5,6.8), slab(-4.8,8.8,1.4,9.4), ...path(bar,[-1.9,4,-2.3,2.6,-4.7,2.6,-4.7,8.8]), slab(-3.9,0.4,-3.1,2.5), star(-3.5,3.5,{radius:0.7})]},
{
id: 'half-pipe', name: 'Half-Pipe', hint: 'A long fall is a lot of speed. Draw a smooth curve that turns it upward.', ink: 5, par: 4, start: 30, pen: {length:12,kind:'ice'}, solution: attempt('~-4.2,5.6,-3.6,3.6,-2.6,2.2,-1.4,1.6,0,1.6,1.2,2,2.2,3,2.8,4.2 BEDS@3'), elements: [...path(bar,[-1,4.4,-1,9.4,4.8,9.4]), peg(-1,4.4,0.4), star(2.9,5,{radius:0.9})]},
{
id: 'bookend', name: 'Bookend', hint: 'The switch is on the wall, and works only while something leans on it. Draw a pocket beside it.', ink: 7, par: 7, start: 18, pen: {length:3.2,kind:'ice'},rack:'BDEKNOO', solution: attempt('~-4.6,4.6,-2.2,6.4 BOOK@1 END@30'), elements: [plate([-4.7,4,-4.7,7],1,{mode:'hold',weight:0.5}), bar(-4.7,0.6,-4.7,3.9), bar(-4.7,7.1,-4.7,9), gate([0.2,3.8,4.6,7.4],1), ...path(bar,[0.5,3.8,0.5,1,4.5,1,4.5,7.1]), star(2.5,1.8,{only:'N',radius:0.8})]},
{
id: 'ceiling', name: 'Ceiling', hint: 'Here letters fall upward, so the slide that you draw is a ceiling.', ink: 5, par: 4, start: 3, pen: {length:6,kind:'ice'}, solution: attempt('~1,4.8,-2.4,7.6 tax@35'), elements: [ice(4.9,6,2.8,3), zone([-4.8,0.4,2.2,9],84), ...path(bar,[-4.7,6,-4.7,9.2,-2.2,9.2,-2.2,8.4]), star(-3.5,8.3,{radius:0.7}), ice(-4.7,6,-4.7,0.6), bar(-1.4,0.6,-1.4,5.4)]},
{
id: 'marble-run', name: 'Marble Run', hint: 'No word is heavy enough for this switch, but the ball is. Draw its track, then nudge it.', ink: 8, par: 6, start: 18, pen: {length:3.4,kind:'platform'}, solution: attempt('~-2.2,6.8,0,5.4 gap@1 PIE@37'), elements: [ice(-4.9,9.6,-3.6,8), bar(-3.6,7.8,-2.2,7.8), ball(-2.5,7.8,0.55,2.5), plate([0.2,1,2.2,1],1,{weight:2.2}), bar(0.1,1.1,-0.2,2.4), slab(2.2,0.4,2.6,8), gate([2.4,8.1,4.8,9.8],1), bar(4.8,9.6,4.8,3), bar(2.6,3,4.8,3), star(3.7,3.9,{radius:0.7})]},
{
id: 'over-and-under', name: 'Over and Under', hint: 'A stroke has two sides. One word slides down its top to the switch. The updraught presses the next along its underside.', ink: 8, par: 6, start: 30, pen: {length:7,kind:'ice'}, solution: attempt('~-2,7.4,2.2,4 YOU@17 NUN@2'), elements: [plate([2.4,1.4,4.8,1.4],1,{weight:0.5}), bar(4.8,1.5,4.8,7), bar(2.2,0.5,2.2,3), ...cloud(3.2,8.8), zone([-2.4,0.4,2.1,7.2],90,{channel:1}), ice(-4.9,5,-2.5,2.8), star(-1.5,5.9,{only:'U',radius:0.8,order:2}), star(3.6,2.2,{radius:0.8,order:1})]},
])
