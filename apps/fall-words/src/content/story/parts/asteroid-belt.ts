import { oona, zib, type Exchange } from '../characters.ts'

export const ASTEROID_BELT: readonly Exchange[] = [
  [
    zib('happy', 'Packed: nine million letters, one scarf, one stamp.'),
    oona('happy', 'And the rock?'),
    zib('love', 'It’s Tuesday. It’s in the front seat.'),
  ],
  [zib('amazed', 'LIFT-OFF! Is it meant to rattle?'), oona('sly', 'That’s you, dear.')],
  [
    zib('happy', 'First delivery! A birthday card, 300 years late.'),
    oona('happy', 'Were they cross?'),
    zib('love', 'They said “there you are”. I had to sit down.'),
  ],
  [
    oona('shy', 'I’ve cleared you a shelf. And a drawer. And the north half of the comet.'),
    zib('happy', 'Are we nearly there yet?'),
  ],
  [
    zib('amazed', 'Asteroids ahead, all spinning. I have to time this exactly.'),
    oona('happy', 'You took a week to get a joke about U.'),
    zib('sly', 'And I’ve been saving up my timing ever since.'),
  ],
  [
    zib('sad', 'I’m through, but the map blew away. It’s all dark. I’m lost post.'),
    oona('happy', 'Stay where you are, and look up at nine.'),
  ],
  [
    oona('love', 'I’ve spent my life shining this lamp to say “keep away”.'),
    oona('love', 'Tonight it says “over here”.'),
    zib('amazed', 'Two flashes! I see you! I’m waving!'),
  ],
  [
    zib('shy', 'Coming in to land. How is your roof?'),
    oona('happy', 'Just mended.'),
    zib('shy', 'Ah.'),
  ],
  [
    oona('love', 'There you are.'),
    zib('love', 'Here I am. I have a question, but I forgot to bring a ring.'),
    oona('love', 'I’ve still got your O. It’s just my size. Yes.'),
  ],
  [
    zib('love', 'Comet Post is open! Mr Glorb was best man. The rock gave a speech.'),
    oona('sly', 'Zib, why are you writing? I’m sitting next to you.'),
    zib('love', 'I like it when you get a letter.'),
    oona('love', 'Then never stop. HELLO, Zib.'),
  ],
]
