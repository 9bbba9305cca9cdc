import { oona, zib, type Exchange } from '../characters.ts'

export const CANDYFLOSS_FAIR: readonly Exchange[] = [
  [
    zib('amazed', 'Oona. There’s one more letter, stuck in the bottom of the sack.'),
    oona('happy', 'Who is it for?'),
    zib('sad', 'It’s smudged. All I can read is “To A”.'),
    oona('sly', 'Then we’ll ask every A in the sky. Call it a honeymoon.'),
  ],
  [
    oona('amazed', 'First stop: a fair. The clouds here are candyfloss.'),
    zib('shy', 'They were. I’m sorry. It should be sunny all week.'),
  ],
  [
    zib('sad', 'It isn’t for Aunt Aniseed, or for Alf on the dodgems.'),
    oona('happy', 'Were they sorry?'),
    zib('shy', 'So sorry that I wrote them one each.'),
  ],
  [
    oona('happy', 'Come on the seesaw. Marriage is all about balance.'),
    zib('amazed', 'I’m still holding nine million letters.'),
    oona('amazed', 'I can see our comet from here!'),
  ],
  [
    zib('happy', 'I won you a bear at the hoopla! It took only 340 goes.'),
    oona('sly', 'That’s the stallholder, dear. Put him back.'),
  ],
  [
    oona('sly', 'The fortune teller says I’ll meet a tall, dark stranger.'),
    zib('sad', 'Oh.'),
    oona('love', 'I asked if she had anything short and green.'),
  ],
  [
    zib('amazed', 'The rock has gone! It was here yesterday!'),
    oona('happy', 'It’s Wednesday.'),
    zib('shy', 'I know. But I worry.'),
  ],
  [
    oona('shy', 'The big wheel has stuck, with us at the very top.'),
    zib('shy', 'Dreadful. It could be twenty minutes.'),
    zib('love', 'That’s all I could afford.'),
  ],
  [
    zib('amazed', 'In the hall of mirrors there were a hundred of you.'),
    oona('happy', 'How did you find the real one?'),
    zib('love', 'Ninety-nine of them were cold on the nose.'),
  ],
  [
    oona('amazed', 'I held the letter up to the lamp. That smudge is salt water.'),
    zib('happy', 'A clue! To the sea! Which way is it?'),
    oona('sly', 'Up.'),
  ],
]
