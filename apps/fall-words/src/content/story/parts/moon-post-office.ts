import { oona, zib, type Exchange } from '../characters.ts'

export const MOON_POST_OFFICE: readonly Exchange[] = [
  [
    oona('amazed', 'Five large letters just fell through my roof. They say HELLO.'),
    zib('shy', 'Sorry! I sort lost post on a moon. I sneezed near the chute.'),
    oona('happy', 'I keep a lighthouse on a comet. It’s my first hello in 76 years.'),
  ],
  [
    zib('shy', 'Could I have my letters back? They are counted.'),
    oona('sly', 'You can have four. The O rolled off, and it seems happy.'),
  ],
  [
    oona('happy', 'What do I call you, Lost Post?'),
    zib('happy', 'Zib. It’s short for Zibb.'),
    oona('happy', 'Oona. It’s long for Oo.'),
  ],
  [
    zib('amazed', 'You have only one eye? How do you wink?'),
    oona('sly', 'Constantly. People think I’m blinking.'),
  ],
  [
    oona('happy', 'What is your moon like?'),
    zib('happy', 'Grey, then more grey. On Tuesdays there’s a rock.'),
    oona('amazed', 'What happens to it the rest of the week?'),
  ],
  [
    zib('happy', 'Today I sorted 9,000 letters that nobody came for.'),
    oona('sad', 'That’s the saddest thing I ever heard.'),
    zib('shy', 'It’s all right. I say “there you are” to each one.'),
  ],
  [
    oona('happy', 'My job is to shine a lamp so that nobody bumps into me.'),
    zib('happy', 'Does it work?'),
    oona('sad', 'Perfectly.'),
  ],
  [
    zib('shy', 'I have sneezed near the chute again.'),
    oona('sly', 'This sneeze says HOW WAS YOUR DAY.'),
    zib('shy', 'It’s a bad cold.'),
  ],
  [
    oona('happy', 'Look up at nine. I’ll flash the lamp twice.'),
    zib('amazed', 'I saw it! I waved! Did you see?'),
    oona('love', 'You’re four billion miles away. Yes.'),
  ],
  [
    zib('shy', 'Regulations say that I must close your case, now the letters are back.'),
    oona('sly', 'Pity I’ve still got your O.'),
    zib('love', 'Then it stays open. I’m furious.'),
  ],
]
