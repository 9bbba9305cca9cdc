import { arc, ball, bar, cloud, ice, path, peg, slab, star, starCup } from '../../sim/element-kit.ts'
import { attempt } from '../attempt.ts'
import { withWholeWords } from '../level.ts'

export const RACKS = withWholeWords([
{
id: 'last-in-line', name: 'Last in Line', hint: 'You have only these tiles. Flat letters block the slope, so the round one must be lowest.', ink: 3, par: 3, start: 28, rack:'OWT', words:[{pattern:'___'}], solution: attempt('TWO@3'), elements: [...path(bar,[-4.8,9.7,-4.8,8.9,1.6,7.2]), slab(-1.2,9.5,4.8,9.9), ...path(ice,arc(1.6,5,3.2,-80,40)), ...starCup(0,0.8,2.4,{radius:0.8})]},
{
id: 'rhyme-time', name: 'Rhyme Time', hint: 'Three letters are given. Fill the blank with the letter on a star, then do it again for the other.', ink: 8, par: 8, start: 16, words:[{pattern:'_AKE'}], solution: attempt('CAKE@7 LAKE@26'), elements: [slab(-4.8,0.6,-1.2,2), slab(-4.4,2.1,-1.6,3.3), slab(-4,3.4,-2,4.4), star(-3,5.2,{only:'C',radius:0.6}), ...path(ice,arc(2.2,5,3.6,225,315)), star(1,2.6,{only:'L',radius:0.6})]},
{
id: 'name-tags', name: 'Name Tags', hint: 'A star with a letter on it takes that letter alone. One word can hold all three.', ink: 5, par: 4, start: 3,  solution: attempt('SNOW@16'), elements: [star(-1.5,8.2,{only:'S'}), star(1.4,8.2,{only:'W'}), ...path(ice,arc(1.2,8,5,195,270)), ...path(bar,[4.6,6.6,4.6,1.6,3.8,0.8,1.6,0.8,1.2,1.6]), star(3,1.7,{only:'O',radius:0.8}), ...cloud(-3.2,2)]},
{
id: 'garden-wall', name: 'Garden Wall', hint: 'A word cannot hang past the edge, so only its first letter can go behind the wall.', ink: 6, par: 6, start: 12, rack:'ADEGNR', words:[{pattern:'______'}], solution: attempt('GARDEN@1'), elements: [slab(-3.7,0.6,-3.3,8.6), ice(-3.6,8.7,-2.4,7.6), bar(-4.9,0.7,4.8,0.7), star(-4.4,1.6,{only:'G',radius:0.5}), slab(2,0.8,2.6,4), ...cloud(2.3,4.4), peg(2.3,5.3,0.7), peg(-0.8,1.2,0.6)]},
{
id: 'echo', name: 'Echo', hint: 'The roof falls both ways, so the word needs a letter that rolls at each end.', ink: 4, par: 4, start: 3, rack:'NOOT', words:[{pattern:'____'}], solution: attempt('ONTO@15'), elements: [...path(bar,[-3.3,8.9,0,9.6,3.3,8.9]), ...[-1,1].flatMap((side) => [...path(ice,[4.8*side,9.6,4.8*side,5,2.2*side,2.6]), ...path(bar,[2.2*side,2.5,2.2*side,1,0,1]), star(1.1*side,1.8,{radius:0.7})]), bar(0,1,0,9.4)]},
{
id: 'musical-chairs', name: 'Musical Chairs', hint: 'The first letter to arrive takes the only seat. Make sure that it is the right one.', ink: 6, par: 6, start: 20, rack:'EFORST', words:[{pattern:'______'}], solution: attempt('FOREST@3'), elements: [ice(-4.9,9.3,2,7.5), slab(1.6,9.5,4.8,9.9), ...path(bar,[2,7.4,2.1,6.2,3.4,6.2,3.6,7.1,4,9.3]), bar(2.1,6.2,2.1,3.6), bar(3.4,6.2,3.4,3.6), bar(2.1,4.6,3.4,4.6), star(2.75,6.8,{only:'T',radius:0.3}), ...[-3,-1.2].flatMap((x,at) => [peg(x,2.4+at,0.45), bar(x+0.35,2.4+at,x+0.35,4.8+at)]), bar(-2.65,4.8,-0.85,5.8)]},
{
id: 'bottleneck', name: 'Bottleneck', hint: 'Wide letters jam the spout. The thin one must get there before them.', ink: 4, par: 4, start: 4, rack:'almp', words:[{pattern:'____'}], solution: attempt('lamp@32'), elements: [ice(4.9,8.6,-0.42,6.6), ice(-2.2,8.4,-1.22,6.4), slab(-4.8,9.3,0.4,9.7), ...path(ice,[-1.22,6.4,-1.22,4.8]), ice(-0.42,6.5,-0.42,4.8), ...path(bar,[-1.22,4.7,-2.6,3.4,-2.6,0.8,1,0.8,1,3.4,-0.42,4.7]), star(-0.8,3.6,{radius:0.8})]},
{
id: 'fair-shares', name: 'Fair Shares', hint: 'Make two words. One must end with an O, and the other must begin with one.', ink: 6, par: 6, start: 18, rack:'DLOOTW', words:[{pattern:'___'}], solution: attempt('TWO@1 OLD@35'), elements: [bar(-4.9,9,-1,7.9), bar(4.9,6.8,2,6), ...path(bar,[-1.2,9.9,0.6,9.9,0.6,6.4,-3,4.4]), ...starCup(-3.7,2.4,1.6,{radius:0.7}), bar(-4.8,3,-4.8,6), bar(0.6,8.2,1.8,8.6), ...starCup(0.1,0.8,2.8,{radius:0.8})]},
{
id: 'snowplough', name: 'Snowplough', hint: 'The capitals are heavy enough to shift the snowball. The small letters can follow when the road is clear.', ink: 6, par: 6, start: 18, rack:'MOWint', words:[{pattern:'___'}], solution: attempt('MOW@2 tin@2:4'), elements: [...path(ice,[-4.9,9.4,-1.4,6.2,-0.2,5.6]), bar(-0.1,5.6,1.1,5.6), ball(0.7,5.6,0.9,0.8), ...cloud(0.2,9.6), ...cloud(3.2,9.4), slab(0.2,0.6,0.8,5.5), star(2.3,3.8,{only:'N',radius:1})]},
{
id: 'seven-across', name: 'Seven Across', hint: 'Use all seven tiles. The stars give you three of the letters, in their places.', ink: 7, par: 7, start: 2, rack:'ABINORW', words:[{pattern:'_______'}], solution: attempt('RAINBOW@10'), elements: [...[-2.6,0.9,2.9].map((x,at) => star(x,6.4-at*0.9,{only:'RBW'.charAt(at),radius:0.6})), ...[4.6,3.9].flatMap((radius) => path(ice,arc(0,-0.8,radius,20,160)))]},
])
