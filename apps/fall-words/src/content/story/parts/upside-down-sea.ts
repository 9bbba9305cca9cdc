import { oona, zib, type Exchange } from '../characters.ts'

export const UPSIDE_DOWN_SEA: readonly Exchange[] = [
  [
    zib('amazed', 'The sea is on the ceiling. Does it know?'),
    oona('happy', 'Don’t stare. It thinks the same about us.'),
  ],
  [
    oona('amazed', 'I put my tea down, and it went up.'),
    zib('happy', 'A passing whale says thank you, and is there any sugar?'),
  ],
  [
    zib('sad', 'It isn’t for the Admiral, or for any of the anchovies.'),
    oona('amazed', 'You asked ALL of the anchovies?'),
    zib('shy', 'It was quick. They were in a school.'),
  ],
  [
    oona('happy', 'You look cheerful this morning.'),
    zib('sad', 'I’m seasick. You’re looking at me upside down.'),
  ],
  [
    zib('amazed', 'I wrote MOM on a card. All six wrote back, “WOW yourself”.'),
    oona('sly', 'Stick to NOON, dear. It’s the same either way up.'),
  ],
  [
    oona('sad', 'My ring has floated off. Your O. I only turned round for a moment.'),
    zib('happy', 'Stay there. Lost things are my job.'),
  ],
  [
    zib('sad', 'Day three. I have checked 4,000 bubbles. They all look like it.'),
    oona('sad', 'Come home. It’s only a letter. I’m writing t  y u with ut it.'),
  ],
  [
    zib('love', 'Found it! An octopus had it. He had been a ctopus all his life.'),
    oona('shy', 'Oh. Did you take it back?'),
    zib('shy', 'I traded him the one from my POST badge. I work for the PST now.'),
  ],
  [
    oona('love', 'Everything falls the wrong way here. Don’t you mind?'),
    zib('love', 'I fell for you from four billion miles. I’m used to it.'),
  ],
  [
    zib('amazed', 'The whale tasted the smudge. She says it isn’t sea. It’s a tear.'),
    oona('sad', 'Then somebody needs an answer. Where haven’t we looked?'),
    zib('shy', 'Only the part where the map stops.'),
  ],
]
