import { arc, bar, cloud, ice, path, peg, slab, spring, star } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const WELDS = withWholeWords([
{
id: 'toboggan', name: 'Toboggan', hint: 'This word is welded, and falls in one piece. A long one rides over the holes.', ink: 6, par: 5, start: 28, words:[{welded:true}], solution: attempt('WEST@1'), elements: [ice(-4.9,8.9,-0.6,8.2), ice(0.8,7.8,1.3,7.7), ice(2.7,7.3,3.2,7.2), ...path(bar,[-0.4,9.9,4.8,9.9,4.8,6.4]), star(4,7.6,{radius:0.55}), slab(0.75,0.6,1.35,7.6), slab(2.65,0.6,3.25,7.1), slab(-1.2,0.6,-0.6,8.1), slab(-4.6,0.6,-4,8.6)]},
{
id: 'footbridge', name: 'Footbridge', hint: 'Lay a long welded word across the river. Then send loose letters over it.', ink: 8, par: 8, start: 2, words:[{welded:true},{}], solution: attempt('BRED@17 film@1'), elements: [ice(-4.9,8.3,-2,7.4), slab(-3.2,0.6,-2.1,7.2), slab(-2.1,4.9,-1.1,5.9), slab(0.9,3.6,2,4.6), slab(2,0.6,2.4,5.1), slab(2,8.6,4.8,9.2), ...path(bar,[2.4,2,4.8,2,4.8,8.4]), star(3.6,2.9,{radius:0.8})]},
{
id: 'coat-hook', name: 'Coat Hook', hint: 'Begin with a T, and hook its right arm over the peg. The rest of the word swings round beneath it.', ink: 6, par: 6, start: 2, words:[{pattern:'______',welded:true}], solution: attempt('TOSSED@19'), elements: [peg(-0.4,8.8,0.1), ...path(bar,[-2.5,6.6,-2.5,9.6,-4.8,9.6,-4.8,2.4,-3.4,2.4]), star(-3.4,5,{radius:0.75})]},
{
id: 'crowbar', name: 'Crowbar', hint: 'Lay PLANK across the round stone, with its K on the wide post. Then land just an M on its P, and the K flies up.', ink: 8, par: 8, start: 2, words:[{rack:'AKLNP',pattern:'_____',welded:true},{pattern:'__M',rack:'AEGHIJRU'}], solution: attempt('PLANK@17 GEM@8'), elements: [peg(0,5.2,0.5), slab(-0.3,0.6,0.3,5), slab(2,0.6,4,5.7), star(1.8,7.95,{only:'K',radius:1,order:2}), star(-1.1,8.8,{only:'M',order:1,radius:0.6}), peg(-3,1.4,0.8), peg(-1.8,1.1,0.5)]},
{
id: 'made-to-measure', name: 'Made to Measure', hint: 'Welded letters cannot be spread out. Find a word from B to D that is just the right length.', ink: 7, par: 6, start: 2, words:[{welded:true}], solution: attempt('BREAD@15'), elements: [star(-1.9,6.4,{only:'B',radius:0.25}), star(1.9,6.4,{only:'D',radius:0.25}), slab(-4.6,1.4,4.6,2.6), ...[-4,-3,-2,-1,0,1,2,3,4].map((x) => slab(x-0.08,2.6,x+0.08,x%2===0?3.5:3.1))]},
{
id: 'ice-fishing', name: 'Ice Fishing', hint: 'Lay a word across the hole. Only a small letter with a tail reaches down it.', ink: 5, par: 5, start: 3, words:[{pattern:'_____',welded:true}], solution: attempt('ought@15'), elements: [slab(-4.8,8.2,-0.6,9.4), slab(0.6,8.2,4.8,9.4), star(0,8.8,{only:'GJPQY',radius:0.35}), ...path(ice,[...arc(0,1.4,3,40,140),0,1.4].slice(0,-2)), ...path(ice,arc(0,5.3,3,220,320)), ...path(ice,[2.3,3.35,3.4,4.2,3.4,2.5,2.3,3.35]), peg(-1.3,3.5,0.15)]},
{
id: 'moving-day', name: 'Moving Day', hint: 'The stairs have a tight bend. Five letters must get round it, so choose the narrowest.', ink: 5, par: 5, start: 28, words:[{pattern:'_____',welded:true}], solution: attempt('vines@1'), elements: [...path(ice,[-4.9,9.4,0.6,6.6]), ...path(ice,[-0.4,9.9,1.7,8.2,2.15,6.6,2.05,5.25,1.1,4.05,-2,1.6]), ...path(bar,[0.6,6.5,0.4,5.4,-4.6,3.6,-4.6,0.8,-2,0.8,-2,1.5]), star(-3,2.2,{radius:0.9})]},
{
id: 'lean-to', name: 'Lean-To', hint: 'Prop a welded word against the wall, with one end on the post. It makes a slide for the next.', ink: 7, par: 7, start: 2, words:[{rack:'BEAM',pattern:'____',welded:true},{}], solution: attempt('BEAM@27 MOD@29'), elements: [slab(3.4,0.6,4.8,6.6), ...path(bar,[0.2,4.6,0.4,4.2,1.8,4.2]), slab(0.9,0.6,1.3,4.1), ...cloud(-3.4,8.6), ...cloud(-0.9,8.9), ...path(bar,[0.2,2.4,-0.4,0.8,-3,0.8,-3.6,3]), star(-1.7,1.6,{only:'O',radius:1})]},
{
id: 'low-bridge', name: 'Low Bridge', hint: 'One tall letter stops the whole word. Use small letters with no stems and no tails.', ink: 5, par: 5, start: 3, words:[{pattern:'_____',welded:true}], solution: attempt('acorn@30'), elements: [ice(4.9,9.6,-4.6,5.8), ...path(ice,[0.4,9.7,-0.6,8.62,-2.6,7.82]), ...path(bar,[-2.6,7.82,-4.8,8.4,-4.8,9.8,0.4,9.8]), star(-4,6.7,{radius:0.5}), ...[-3,0,3].map((x) => slab(x-0.25,0.6,x+0.25,7.4+0.4*x))]},
{
id: 'dead-weight', name: 'Dead Weight', hint: 'The spring throws a light word up at the wall. A heavy one only hops, and gets under it.', ink: 5, par: 4, start: 8, words:[{welded:true}], solution: attempt('BRED@29'), elements: [spring([1.6,4.4,4.9,5.2],15), slab(3,0.6,3.6,4.6), slab(-0.4,6.2,0.2,9.8), slab(-4.8,9.4,-0.4,9.8), ...path(bar,[-1.2,2,-1.4,0.7,-4.8,0.7,-4.8,9.3]), star(-3.2,2.8,{radius:1})]},
])
