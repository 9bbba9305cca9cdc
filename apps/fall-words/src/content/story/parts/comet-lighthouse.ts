import { oona, zib, type Exchange } from '../characters.ts'

export const COMET_LIGHTHOUSE: readonly Exchange[] = [
  [
    zib('happy', 'I sent you flowers!'),
    oona('amazed', 'They bounced off an asteroid. A Mr Glorb says he’s flattered.'),
  ],
  [
    oona('happy', 'I baked you a comet cake. It’s mostly ice and gravel.'),
    zib('shy', 'Delicious. Teeth grow back, on my moon.'),
  ],
  [
    zib('happy', 'A poem. “Your eye is round. Your lamp is bright.”'),
    oona('love', 'Go on.'),
    zib('sad', 'That took eleven days.'),
  ],
  [
    oona('sly', 'Mr Glorb got the poem too. He wants to know your intentions.'),
    zib('amazed', 'I have GOT to fix that chute.'),
  ],
  [
    zib('shy', 'What’s your favourite letter?'),
    oona('sly', 'U.'),
    zib('happy', 'Good choice! Very stable. Holds soup.'),
  ],
  [
    zib('amazed', 'Wait.'),
    zib('amazed', 'Oona, it’s three in the morning and I just got it.'),
    oona('love', 'Go to sleep, Zib.'),
  ],
  [
    oona('happy', 'I knitted you a scarf. I guessed at the number of necks.'),
    zib('love', 'One. But I’m wearing all five holes.'),
  ],
  [
    zib('sad', 'The doctor says that all three of my hearts are skipping.'),
    oona('amazed', 'Is it serious?'),
    zib('shy', 'I’m beginning to think so.'),
  ],
  [
    oona('shy', 'I practised your name in lamp code last night.'),
    zib('love', 'That’s lovely.'),
    oona('shy', 'Two freighters have parked here by mistake.'),
  ],
  [
    oona('shy', 'My comet passes the Saturn Diner next month. I might be hungry.'),
    zib('amazed', 'I eat! I’ve eaten loads of times!'),
    oona('love', 'Then it’s a date.'),
  ],
]
