import { arc, balloon, bar, cloud, domino, ice, path, peg, plate, roof, slab, star, starCup, water, zone } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const GRAVITY = withWholeWords([
{
id: 'upside-down', name: 'Upside Down', hint: 'Inside the violet air, letters fall upward. Slide a word in from the side.', ink: 5, par: 4, start: 28,  solution: attempt('flip@3'), elements: [ice(-4.9,9,-0.6,5), zone([0,1,4.8,9.2],90), ...path(ice,[0.1,6.8,1.8,9.2]), bar(1.8,9.2,3,9.2), ...path(ice,[3,9.2,4.8,6.8,4.8,1]), star(2.4,8.4,{radius:0.5}), ...cloud(-2.8,2.2)]},
{
id: 'cork', name: 'Cork', hint: 'Only the lightest letters float, such as a small i, l or r. The stream carries them off, and the rest sink.', ink: 5, par: 4, start: 20,  solution: attempt('flaw@4'), elements: [water([-4.6,1.6,4.6,6.4],0.175), zone([-4.6,5.9,4.6,6.8],0,{strength:0.2}), ...path(bar,[-4.7,8,-4.7,1.5,4.7,1.5,4.7,8.2]), slab(-0.8,7.8,4.8,8.4), peg(1.4,1.9,0.9), peg(2.8,1.8,0.6), star(-3,2.3,{radius:0.6}), star(3.6,6.4,{radius:0.6})]},
{
id: 'winnow', name: 'Winnow', hint: 'One wind blows only vowels, and the other only S. The rest fall straight.', ink: 5, par: 4, start: 2,  solution: attempt('REST@22'), elements: [zone([-2,7,2,9.4],180,{only:'AEIOU',strength:1.2}), zone([-2,4.6,2,7],0,{only:'S',strength:2.4}), ...roof(-3.5,9.6,1.3), ...roof(3.5,9.6,1.3), ...path(bar,[-4.8,8.4,-4.8,2,-3.9,1,-2.4,1,-1.5,2.6,-0.7,1,0.7,1,1.5,2.6,2.4,1,3.9,1,4.8,2,4.8,8.4]), star(-3.2,1.8,{radius:0.7}), star(0,1.8,{radius:0.5}), star(3.2,1.8,{only:'S',radius:0.7})]},
{
id: 'one-balloon', name: 'One Balloon', hint: 'The first letter to arrive takes the balloon, and it lifts only a light one, such as a small t, l or r.', ink: 4, par: 4, start: 26, words: [{pattern:'____'}], solution: attempt('coat@1'), elements: [...path(ice,[-4.9,8.6,-1.6,6,-0.2,3.6]), balloon(-0.7,5.3,{lift:0.26}), ...path(ice,[-1.2,8,3.4,9.8]), ...path(bar,[3.4,9.8,4.8,9.8,4.8,8]), star(3.7,8.8,{radius:0.9}), ...starCup(1.6,0.8,2.4,{radius:0.7})]},
{
id: 'weathervane', name: 'Weathervane', hint: 'A word in the tray starts the wind. The next one is blown sideways, so drop it well upwind.', ink: 8, par: 6, start: 32,  solution: attempt('mom@4 hit@10'), elements: [plate([-4.7,1,-1.8,1],1,{weight:0.6}), bar(-4.8,1,-4.8,3), bar(-1.7,1,-1.4,2.4), star(-3.2,1.9,{radius:0.6}), zone([-4.8,5.2,2,9],0,{channel:1,strength:1.5}), ...cloud(3.3,8.8), ...path(bar,arc(3,3.4,1.8,-140,90)), star(3.1,2.5,{radius:0.6})]},
{
id: 'carousel', name: 'Carousel', hint: 'Gravity turns a corner here, and then another. Send the three letters round.', ink: 5, par: 4, start: 6,  solution: attempt('SPIN@26'), elements: [...path(ice,arc(0,4.9,4.3,90,400)), ice(3.3,7.66,4.4,9.8), peg(0,4.9,1.6), zone([-2,0.6,2.6,3.2],180), zone([-4.4,1.2,-2,7.4],90), zone([-3.4,7.4,0,9.2],0), star(0,1.4,{only:'S',radius:0.8}), star(-3.5,4.9,{only:'P',radius:0.8}), star(-1.4,8.1,{only:'N',radius:0.8})]},
{
id: 'life-jacket', name: 'Life Jacket', hint: 'A W sinks by itself. Weld it to the lightest letters that you can, and they hold it up.', ink: 4, par: 4, start: 6, words: [{pattern:'W___',welded:true}], solution: attempt('Wild@31'), elements: [water([-4.7,1,4.7,7.4],0.27), zone([-4.7,1,4.7,7.4],255), ...path(bar,[4.8,9,4.8,0.9,-4.8,0.9,-4.8,9]), ...path(bar,[-2.4,1,-1.2,3.4,0,1]), ...cloud(-3.3,9.2), ...cloud(-0.5,9.2), star(-3.6,5.6,{only:'W',radius:1})]},
{
id: 'high-tide', name: 'High Tide', hint: 'Slide a light letter, such as a small i or t, under the bell while the tank is dry. Then turn on the tap.', ink: 8, par: 6, start: 16,  solution: attempt('lie@1 tap@33'), elements: [water([-4.6,0.9,2.6,7],0.195,{channel:1}), ...path(ice,[-4.7,4.2,-1.4,1.4,0.6,0.9]), ...path(bar,[-4.7,8.4,-4.7,0.8,2.7,0.8,2.7,7.6]), ...path(ice,[-1.6,3.4,-1.6,5.4,0.55,7.4,2.7,5.4]), star(0.55,6.5,{radius:0.6}), plate([1.8,8.8,4.8,8.8],1), slab(3.8,0.8,4.2,8.7)]},
{
id: 'parachute', name: 'Parachute', hint: 'A welded word lies across the well. Catch the balloon with the last letter of a word in capitals, and it sinks upright.', ink: 6, par: 6, start: 3, words: [{pattern:'P_____',welded:true}], solution: attempt('PRAWNS@8'), elements: [balloon(1.2,9.2,{lift:1.2}), slab(-4.8,0.4,-0.8,3.6), slab(0.8,0.4,4.8,3.6), ice(-0.8,3.45,-0.8,0.5), ice(0.8,3.45,0.8,0.5), bar(-0.8,0.5,0.8,0.5), star(0,0.9,{only:'P',radius:0.5})]},
{
id: 'lift-off', name: 'Lift-Off', hint: 'The switch turns gravity over for as long as it is touched. Let only a round letter land on it.', ink: 8, par: 6, start: 16,  solution: attempt('who@2 get@31:5.5'), elements: [plate([-3.2,8.4,-1,7.8],1,{mode:'hold',seconds:1}), slab(-2.4,0.6,-2,7.9), zone([0.6,5,4.8,10],75,{channel:1}), ...path(bar,[1.2,5.4,1,2,1.8,0.8,3.6,0.8,4.4,2,4.2,5.4]), domino(2.7,5.4,{width:3.6,height:0.6,density:4}), star(2.7,1.6,{radius:0.7})]},
])
