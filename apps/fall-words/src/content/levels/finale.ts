import { belt, slider, arc, ball, balloon, bar, cloud, gate, ice, path, plate, slab, star, starCup, water, zone } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const FINALE = withWholeWords([

  {
    id: 'escalator',
    name: 'Escalator',
    hint: 'Flat letters ride up. Round ones roll back down.',
    ink: 4,
    par: 4,
    start: 16,
    solution: attempt('seed@14'),
    elements: [
      belt([-3, 7.2, 2.6, 8.3], 1.2),
      bar(-4.8, 9.2, -1, 9.8),
      bar(1, 10, 4.8, 9.8),
      ...starCup(-3.8, 2),
      ...starCup(3.4, 4),
    ],
  },
{
id: 'slow-fuse', name: 'Slow Fuse', hint: 'The belt takes its time, and the switch opens the roof only for a moment. Have a word ready.', ink: 8, par: 6, start: 18,  solution: attempt('WAY@3 lit@33:2.3'), elements: [belt([-4.8,8.4,-0.8,8.4],0.8), plate([-0.2,6.6,-2.4,4.4],1,{mode:'hold',seconds:1}), bar(0.6,9.6,0.6,7), gate([0.7,7,4.4,4.2],1), bar(0.6,7,1.1,4.2), ...path(bar,arc(2.6,2.6,2.2,133,405)), star(2.6,1.4,{radius:0.8})]},
{
id: 'night-ferry', name: 'Night Ferry', hint: 'Wait for the boat to come out into the open, and board it. The updraught does the rest.', ink: 5, par: 4, start: 20,  solution: attempt('DUG@3:2.6'), elements: [slider([1.4,2,4.4,2],[-6,0],8), slider([1.3,2,1.1,3],[-6,0],8), slider([4.5,2,4.7,3],[-6,0],8), slab(-0.8,4,0.2,9.6), ...path(ice,[0.2,7.4,1.6,9.4,3.6,9.4,4.8,7.4]), zone([1.4,2,4.8,9.3],90), star(2.6,8.5,{radius:0.7})]},
{
id: 'airship', name: 'Airship', hint: 'One balloon cannot hold up a whole word. Catch both, and the breeze will carry it. A light word would float away.', ink: 5, par: 5, start: 30, words:[{pattern:'_____',welded:true}], solution: attempt('CURED@4'), elements: [balloon(-4,7,{lift:0.8}), balloon(-1.2,7,{lift:0.8}), zone([-4.9,3.4,4.9,7.6],295), ...cloud(3.5,9.6), ...cloud(0.9,9.6), ...path(bar,[-4.8,0.6,-2.6,2,-1.4,1,1,3.4,2.4,2,3.4,3,4.8,1.4]), star(3.4,6.4,{radius:1})]},
{
id: 'clean-sweep', name: 'Clean Sweep', hint: 'Loose letters slip through the rollers. A welded word rides over them and shoves the ball off.', ink: 7, par: 7, start: 18, rack:'DMOPSTU', words:[{welded:true},{}], solution: attempt('MOP@34 DUST@3:5'), elements: [belt([1.7,7.2,4.8,7.2],-3), belt([-0.5,7,0.6,7],-3), bar(-1.1,6.9,-0.7,6.9), ball(-0.9,6.9,0.5,3), slab(-2.9,9.1,1.3,9.5), ice(-2.9,4.8,-0.6,2.8), ...path(bar,[-0.8,2.2,-0.5,1]), plate([-0.4,1,2.4,1],1,{weight:2.2}), bar(2.5,1,2.8,3.4), gate([-3,9.4,-4.9,8],1), ...path(bar,[-3,9.3,-3,3,-4.8,3,-4.8,7.8]), star(-3.9,4.6,{only:'D',radius:0.8})]},
{
id: 'three-keys', name: 'Three Keys', hint: 'Nine tiles make three words. K opens the way for X, and X for J.', ink: 9, par: 9, start: 18, rack:'ABEJKMOXY', words:[{pattern:'___'}], solution: attempt('KEY@2 BOX@18 JAM@35'), elements: [plate([-4.7,7,-1.8,7],1,{only:'K'}), slab(-4.7,0.4,-1.8,6.9), gate([-1.6,8,1.6,5.6],1), plate([-1.6,4,1.5,4],2,{only:'X'}), slab(-1.7,0.4,1.5,3.9), bar(1.6,4,1.6,5.5), gate([1.7,5.4,4.9,2.8],2), ...path(bar,[1.6,0.5,4.7,0.5,4.7,2.7]), star(2.7,1.4,{only:'J',radius:0.9})]},
{
id: 'decoy', name: 'Decoy', hint: 'The balloon snatches the first X or Z that comes by, and you have only one Z.', ink: 6, par: 6, start: 4, rack:'FIOPXZ', words:[{pattern:'___'}], solution: attempt('FOX@34 ZIP@36'), elements: [ice(4.9,9.4,0.4,6), bar(-4.8,9.6,1.2,9.6), balloon(0.9,6.9,{only:'XZ',lift:1.5}), ...path(ice,arc(-1.2,5,3.4,150,290)), star(-1.4,2.4,{only:'Z',radius:1})]},
{
id: 'float-valve', name: 'Float Valve', hint: 'The ball corks the pipe. Let the water in, and it drifts out of the way of an M or a W.', ink: 8, par: 6, start: 18,  solution: attempt('die@2 MAP@23:6'), elements: [plate([-4.8,8.4,-2,8.4],1), bar(-3.4,8.3,-3.4,6), ...path(bar,[-3.4,6,-1.9,6]), water([-1.8,0.4,4.9,7.4],0.2,{channel:1}), zone([-1.8,4.4,4.9,7.4],280,{channel:1}), ball(0.6,3.3,1.1,0.3), ...path(bar,[-0.2,3.6,-0.2,0.5,1.4,0.5,1.4,3.6]), star(0.6,1.3,{only:'MW',radius:0.6}), bar(4.9,6,4.9,9)]},
{
id: 'kite', name: 'Kite', hint: 'The switch is overhead, and must be held. Hang a light letter under it on the balloon.', ink: 7, par: 6, start: 18,  solution: attempt('out@2 SEE@37:5'), elements: [ice(-4.9,8,-2.6,5), balloon(-2.7,5.6,{lift:0.4}), ...path(ice,[-2.9,7.9,-1.8,9.2]), plate([-1.7,9.3,0,9.3],1,{mode:'hold'}), ice(0.1,9.2,1.4,7.6), gate([4.8,6.4,0.8,3],1,{open:true}), ice(0.4,5.8,-1.8,3.6), bar(-1.9,9.8,0.2,9.8), ...starCup(-0.3,0.8,1.8,{only:'E',radius:0.9})]},
{
id: 'yours-ever', name: 'Yours Ever', hint: 'Spell LOVE on the ribbon to open the heart. Then send YOU in, to rise.', ink: 7, par: 7, start: 18, rack:'ELOOUVY', words:[{pattern:'____'},{pattern:'___'}], solution: attempt('LOVE@4 YOU@34'), elements: [plate([-4.8,4.4,-0.8,1.2],1,{spell:'LOVE'}), ice(4.9,4.6,2.6,2), zone([-1,0.4,2.4,8.4],90,{channel:1}), ...path(bar,[-0.5,4.8,-1.3,6,-1.4,7.2,-0.9,8.1,0,8.3,0.7,7.5,1.4,8.3,2.3,8.1,2.8,7.2,2.7,6,1.9,4.8]), gate([-0.5,4.8,0.7,3.4],1), gate([0.7,3.4,1.9,4.8],1), star(0.7,6.4,{only:'U',radius:1})]},
])
