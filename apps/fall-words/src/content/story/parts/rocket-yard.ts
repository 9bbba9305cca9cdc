import { oona, zib, type Exchange } from '../characters.ts'

export const ROCKET_YARD: readonly Exchange[] = [
  [
    oona('happy', 'One of us has to move. Let’s weigh it up calmly.'),
    zib('happy', 'I’ve made a list. Your side says “Oona”. It broke the scales.'),
  ],
  [
    oona('shy', 'I can’t leave the lamp. Ships would bump into things.'),
    zib('shy', 'And I can’t leave the letters. Who’d say “there you are”?'),
  ],
  [
    zib('happy', 'I told my mothers about you. All six cried.'),
    oona('amazed', 'Happy crying?'),
    zib('happy', 'Four to two.'),
  ],
  [
    oona('shy', 'My father asks what your prospects are.'),
    zib('happy', 'Tell him that I have a rock on Tuesdays.'),
    oona('amazed', 'He’s impressed. He only gets one at New Year.'),
  ],
  [
    zib('sad', 'I asked for a transfer. The form got lost in the post.'),
    oona('sly', 'And who handles lost post?'),
    zib('amazed', 'Oh! Here it is!'),
  ],
  [
    zib('amazed', 'Oona. I’ve been reading the addresses on the lost letters.'),
    zib('amazed', 'They aren’t lost. They’re just very, very far away.'),
    oona('amazed', 'Far away like… along my orbit?'),
  ],
  [
    oona('love', 'A post office on a comet! We’d pass every door in the sky.'),
    zib('love', 'With a lamp on top, so that they can see us coming.'),
  ],
  [
    zib('sad', 'Head Office says no. It would need a sponsor with a rocket.'),
    oona('sad', 'Then that’s that. I’ll unknit your side of the hammock.'),
  ],
  [
    oona('amazed', 'Zib. Guess who owns a rocket company.'),
    zib('amazed', 'Not Mr Glorb.'),
    oona('happy', 'He says nobody else ever sent him flowers.'),
  ],
  [
    zib('shy', 'What if I get there and I’m less good close up?'),
    oona('love', 'I’ve seen you wearing a whole buffet. Get in the rocket.'),
  ],
]
