import { oona, zib, type Exchange } from '../characters.ts'

export const SATURN_DINER: readonly Exchange[] = [
  [
    zib('amazed', 'What does one wear on a date? I own a scarf and a stamp.'),
    oona('sly', 'Wear both. Let them stare.'),
  ],
  [
    oona('shy', 'I should warn you that I glow when I’m nervous.'),
    zib('happy', 'I squeak. Between us we’ll be a smoke alarm.'),
  ],
  [
    zib('shy', 'I’m here. I’m the one behind the menu.'),
    oona('love', 'I know. Your aerial is wagging.'),
  ],
  [
    zib('sad', 'I only leaned on ONE chair.'),
    oona('amazed', 'Which hit the trolley. Which hit the waiter. Who hit the jukebox.'),
    zib('sad', 'Which I thought had more friends holding it up.'),
  ],
  [
    oona('sly', 'The news says that Saturn has a new ring.'),
    zib('shy', 'Is it mostly spaghetti?'),
    oona('happy', 'It’s the prettiest one.'),
  ],
  [
    zib('sad', 'I’m sorry that I ruined it.'),
    oona('love', 'I laughed until I lit up the car park. Best night of my life.'),
  ],
  [
    oona('shy', 'You held my hand on the way out.'),
    zib('shy', 'I thought it was the door handle.'),
    zib('love', 'For the first second. Not for the other two hours.'),
  ],
  [
    zib('happy', 'The diner’s bill came. It has chapters.'),
    oona('sly', 'Frame it. It’s the first thing with both our names on.'),
  ],
  [
    zib('shy', 'I have three words to send you, but I’m low on ink. So: I LO'),
    oona('love', 'I’ll wait. I’m good at long orbits.'),
  ],
  [
    oona('sad', 'Zib, about orbits. Mine turns outward tomorrow.'),
    zib('happy', 'That’s fine! When does it come back?'),
    oona('sad', 'In 76 years.'),
  ],
]
