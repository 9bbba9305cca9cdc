import { oona, zib, type Exchange } from '../characters.ts'

export const HYPHEN_WORKSHOP: readonly Exchange[] = [
  [
    zib('happy', '76 years is nothing. I’ve been on hold for longer.'),
    oona('sad', 'You’re squeaking, aren’t you?'),
    zib('sad', 'A bit.'),
  ],
  [
    oona('sad', 'Your letters take a week to reach me now.'),
    zib('happy', 'Then I’ll write next week’s news. I missed you. It rained.'),
  ],
  [
    zib('happy', 'I’m building a bridge to you, out of spare hyphens.'),
    oona('amazed', 'How far have you got?'),
    zib('shy', 'Nearly to the car park.'),
  ],
  [
    oona('sad', 'Maybe you should find somebody nearer. Somebody with a postcode.'),
    zib('sad', 'Maybe YOU should. Mr Glorb is single.'),
    oona('sad', 'Fine.'),
  ],
  [
    zib('sad', 'I am not writing to you. This is a test of the chute.'),
    oona('sad', 'Test received. Is the chute working?'),
    zib('sad', 'The chute misses you.'),
  ],
  [
    oona('sad', 'I am not writing either. The lamp wants to know if you’re eating.'),
    zib('sad', 'Tell the lamp: only cereal.'),
  ],
  [
    zib('sad', 'The bridge snapped. I put too much on it.'),
    oona('shy', 'What did you put?'),
    zib('shy', 'SORRY. In capitals, with nine Rs.'),
  ],
  [
    oona('shy', 'An R just drifted past my window. Then eight more.'),
    oona('sad', 'I’m sorry too. I was afraid you’d wait, and afraid you wouldn’t.'),
    zib('shy', 'Keep the Rs. I have lots more where those came from.'),
  ],
  [
    zib('happy', 'I don’t want somebody nearer. I want you, nearer.'),
    oona('love', 'That’s better than your whole poem.'),
  ],
  [
    zib('love', 'The new ink came. VE YOU.'),
    oona('love', 'I kept the first half by my bed. It fits.'),
    oona('love', 'I LO VE YOU too.'),
  ],
]
