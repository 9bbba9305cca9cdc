import { arc, bar, cloud, funnel, gate, ice, path, plate, slab, spring, star, starCup } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const SWITCHES = withWholeWords([
{
id: 'doorbell', name: 'Doorbell', hint: 'The bell answers only to a B. Ring it, then come in through the roof.', ink: 8, par: 6, start: 18,  solution: attempt('BAR@3 pen@33'), elements: [plate([-4.6,3.4,-2.2,3.4],1,{only:'B'}), slab(-3.6,0.6,-3.2,3.3), gate([0.5,6,2.6,8],1), gate([2.6,8,4.7,6],1), ...path(bar,[0.8,6.1,0.8,1,4.4,1,4.4,6.1]), ...funnel(2.6,3.2,1.4,0.9), star(2.6,2.4,{radius:0.6})]},
{
id: 'upsy-daisy', name: 'Upsy-Daisy', hint: 'Numbered stars wait their turn. What falls past too early can come back up.', ink: 5, par: 4, start: 2,  solution: attempt('POUR@22'), elements: [star(-0.6,7.4,{only:'P',order:2,radius:0.6}), spring([-1.3,3.4,0.1,3.4],13), slab(-0.8,0.6,-0.4,3.3), ...starCup(1.3,3.6,1.2,{only:'U',order:1,radius:0.5}), ...cloud(-3.2,7.6), ...cloud(3.5,6.4)]},
{
id: 'two-keys', name: 'Two Keys', hint: 'Both locks must be touched at once. The middle of the word goes through the door.', ink: 5, par: 4, start: 3,  solution: attempt('DOOR@17'), elements: [plate([-2.3,7,-1,8.4],1,{only:'D',mode:'hold',seconds:0.5}), plate([1,8.4,2.3,7],1,{only:'R',mode:'hold',seconds:0.5}), ice(-0.95,8.1,-1.1,5), ice(0.95,8.1,1.1,5), gate([-1,5.6,1,5.6],1), ...path(bar,arc(0,3.1,2.2,120,420)), star(0,1.7,{radius:0.6})]},
{
id: 'paperweight', name: 'Paperweight', hint: 'The bridge stands only while a heavy word rests in the tray.', ink: 8, par: 6, start: 18,  solution: attempt('HOW@3 HEY@36'), elements: [plate([-4.7,8.6,-0.9,8.6],1,{mode:'hold',weight:1.15}), bar(-4.8,8.7,-4.8,9.7), ...path(bar,[-0.8,8.7,-0.8,9.5,1.4,9.9]), ice(4.8,8.8,2.2,7.1), gate([2.1,7,-2.4,4.8],1,{open:true}), ...path(bar,[-2.5,4.7,-2.8,3.4,-4.6,3.4,-4.8,8.5]), slab(-4,0.6,-3.4,3.3), slab(3.2,0.6,3.8,7.6), star(-3.7,4.4,{radius:0.7})]},
{
id: 'easy-as-abc', name: 'Easy as ABC', hint: 'The ramp must feel an A, then a B, then a C. Other letters do no harm, and two words may share the job.', ink: 8, par: 6, start: 18,  solution: attempt('LAB@11 CUP@11'), elements: [plate([-4,9.6,2.2,5.2],1,{spell:'ABC'}), gate([2.3,5.3,2.3,8.2],1), ...path(bar,[2.3,8.2,4.8,9.9,4.8,3.6]), ...path(ice,arc(1.8,3.8,3,270,355)), bar(1.8,0.8,0.2,0.8), bar(0.2,0.8,0.2,2.2), star(1.6,1.6,{radius:0.6}), slab(-4.4,0.6,-3.2,1.8), slab(-3.1,0.6,-1.9,1.8), slab(-3.8,1.9,-2.6,3.1)]},
{
id: 'pull-the-rug', name: 'Pull the Rug', hint: 'Send a round letter ahead to the switch, and leave the rest lying on the rug.', ink: 4, par: 4, start: 3, words: [{pattern:'____'}], solution: attempt('open@33'), elements: [gate([4.8,9,0.6,7.8],1), bar(0.5,7.77,-2.4,6.9), ...path(bar,[0.2,9.9,-4.7,9.2,-4.7,6.6]), plate([-4.7,4.6,-4.7,6.5],1), bar(-4.7,4.4,-3,4.4), ...path(bar,[0.7,7.6,0.7,4.4]), ...path(bar,[4.8,8.8,4.8,4.4]), ...funnel(2.75,3.4,2,0.9), ...starCup(2.75,0.8,2,{radius:0.6})]},
{
id: 'mirror-writing', name: 'Mirror Writing', hint: 'The star wants T, then A, then R. Which end of a word gets to the foot of a slide first?', ink: 4, par: 4, start: 30, words: [{pattern:'____'}], solution: attempt('RATE@4'), elements: [...path(ice,[-4.9,9.6,-0.4,7.8,1.2,6.8,2.4,5.6]), slab(0.6,8.6,4.8,9.4), star(2,6.6,{spell:'TAR',radius:0.6}), ...path(bar,arc(1.8,3.8,3,200,375))]},
{
id: 'tripwire', name: 'Tripwire', hint: 'Any A, E, I, O or U trips an alarm. Some words do without them.', ink: 3, par: 3, start: 18, words: [{pattern:'___'}], solution: attempt('TRY@33'), elements: [plate([4.9,9.9,-2.6,5],1,{only:'AEIOU'}), plate([-4.9,9.9,-1.2,7.7],2,{only:'AEIOU'}), gate([2.1,2.2,2.1,4.5],2,{open:true}), bar(-4.8,9.6,-4.8,4.6), ice(-4.8,4.4,1.6,2.2), gate([1.7,2.4,1.7,4.5],1,{open:true}), slab(1.5,4.6,4.8,5.2), slab(4.2,1,4.8,4.6), slab(1.5,0.4,4.8,1), slab(1.5,1,2.3,2), star(3.3,1.8,{radius:0.7})]},
{
id: 'airlock', name: 'Airlock', hint: 'Each E swaps the two doors. Leave one word waiting on top, then send a word with an E at each end.', ink: 9, par: 7, start: 18,  solution: attempt('bus@34 ELSE@12'), elements: [gate([1.6,8.4,4.7,8.4],1), gate([1.6,5.6,4.7,5.6],1,{open:true}), ...path(bar,[1.5,9.8,1.5,2.6,2.4,1,3.9,1,4.8,2.6,4.8,9.8]), star(3.15,1.9,{radius:0.7}), ice(1.3,9.6,-3.2,8.7), bar(-4.8,9.9,-4.8,6.6), plate([-4.8,6.4,-2.6,4.2],1,{mode:'toggle',only:'E'}), ...path(bar,[-2.8,2.2,-2.4,1,0.6,1,1,2.2])]},
{
id: 'points', name: 'Points', hint: 'The first word takes the open line, and ends on the switch. That sets the points for the second.', ink: 8, par: 6, start: 30,  solution: attempt('CAT@2 BAT@3'), elements: [ice(-4.9,9.4,-1.8,8.2), slab(-1.6,9.4,4.8,9.8), gate([-1.7,8,2.5,5.5],1,{open:true}), ...path(bar,[2.5,5.4,2.5,2.4,4.8,2.4,4.8,9.3]), star(3.65,3.3,{only:'B',radius:0.7}), ice(2.4,4,-1.4,1.8), plate([-4.2,1,-1.2,1],1,{weight:0.5}), bar(-4.3,1,-4.7,3), star(-2.9,1.8,{only:'A',radius:0.9})]},
])
