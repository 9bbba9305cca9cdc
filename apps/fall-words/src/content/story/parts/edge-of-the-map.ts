import { oona, zib, type Exchange } from '../characters.ts'

export const EDGE_OF_THE_MAP: readonly Exchange[] = [
  [
    oona('amazed', 'There’s nothing here. Nobody has drawn it yet.'),
    zib('happy', 'I have a pencil. Would you like some ground?'),
  ],
  [
    zib('happy', 'I drew you a horse!'),
    oona('happy', 'It’s a lovely table.'),
    zib('shy', 'Then why is it eating the map?'),
  ],
  [
    oona('sly', 'The sign says “Here be dragons”.'),
    zib('happy', 'Just the one. Agnes. It isn’t for her, but she toasted my sandwich.'),
  ],
  [
    zib('amazed', 'Something small and round is following me.'),
    oona('amazed', 'It’s a full stop! It must have dropped off the end of the map.'),
    zib('love', 'There you are, little one.'),
  ],
  [
    oona('shy', 'We can’t keep her, Zib. We mustn’t even name her.'),
    zib('sad', 'No. You’re right.'),
    oona('love', 'Dot needs a smaller blanket.'),
  ],
  [
    zib('shy', 'Dot. Keeps. Getting. Into. My. Letters.'),
    oona('sly', 'She’s teething. Give her a comma to chew.'),
  ],
  [
    oona('sad', 'Dot ran away because everything ends when she turns up.'),
    zib('happy', 'I told her that it’s how the next sentence gets its turn.'),
  ],
  [
    zib('sad', 'The pencil is down to a stub. It has one line left in it.'),
    oona('happy', 'Then draw the way home. Take your time.'),
    zib('shy', 'I sneezed. It’s going to be the scenic route.'),
  ],
  [
    zib('amazed', 'Dot rolled on the envelope and blotted up the smudge!'),
    oona('amazed', 'What does it say?'),
    zib('amazed', '“To Anybody”.'),
  ],
  [
    zib('happy', 'Purple ink. One long eyelash under the stamp. Who could it be from?'),
    oona('shy', 'Zib, I’ve started glowing, and I’d like you not to ask why.'),
  ],
]
