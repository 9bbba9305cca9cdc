import { oona, zib, type Exchange } from '../characters.ts'

export const WAY_HOME: readonly Exchange[] = [
  [
    oona('shy', 'It’s mine. I wrote it on my first night alone with the lamp.'),
    zib('amazed', 'You let me ask all those anchovies.'),
    oona('sad', 'I never knew it was lost. I thought that nobody wanted to answer.'),
  ],
  [
    zib('shy', 'Regulations say that only the person it’s addressed to may open it.'),
    oona('love', 'Zib. You’re Anybody.'),
    zib('love', 'Nobody has ever said that to me before.'),
  ],
  [
    zib('shy', 'It says, “Hello. I am here. Is anyone there?”'),
    oona('shy', 'I was very young. I couldn’t think how to go on.'),
  ],
  [
    zib('amazed', 'I remember it now! It was the first letter that I ever sorted.'),
    oona('shy', 'And what did you say to it?'),
    zib('love', '“There you are.”'),
    oona('love', 'So you did answer. The post was just slow.'),
  ],
  [
    oona('amazed', 'I followed the rock. It visits six other moons, one each day.'),
    zib('amazed', 'And on every one there’s somebody who thinks it’s theirs?'),
    oona('happy', 'Somebody all alone. I took down the addresses.'),
  ],
  [
    zib('happy', 'I have sneezed near the chute six times.'),
    oona('sly', 'Six roofs?'),
    zib('love', 'Six replies! Friday is knitting something for Monday.'),
  ],
  [
    oona('happy', 'That was the nine millionth delivery. The sack is empty.'),
    zib('sad', 'What does a postman do when nothing is lost?'),
    oona('love', 'Look out of the window. They’ve all written back.'),
  ],
  [
    zib('amazed', 'That grey speck is my old moon! Has it been 76 years already?'),
    oona('love', 'You did say that it was nothing.'),
  ],
  [
    oona('amazed', 'Everyone is here. Agnes, the whale, all six mothers, Mr Glorb.'),
    zib('love', 'They’ve brought lamps. It’s nine o’clock. Look up.'),
    oona('love', 'Two flashes. From the whole sky.'),
  ],
  [
    zib('love', 'Dear Oona. Sorry for the late reply. Yes. Someone is here.'),
    oona('love', 'I know, dear. You’re on my scarf. Dot, will you finish for us?'),
    zib('amazed', 'She doesn’t want it to end. She has brought two friends.'),
    oona('love', 'Then that’s how we’ll leave it…'),
  ],
]
