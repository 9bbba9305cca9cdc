/** A themed set of words, which the player collects as a book. */
export interface Collection {
  title: string
  /** The name of the shipped picture on its cover. */
  picture: string
  /** Its binding. */
  colour: string
  words: readonly string[]
}

const RED = '#c8372a'
const AMBER = '#d9821a'
const GREEN = '#23905a'
const TEAL = '#148a92'
const BLUE = '#2f66c0'
const PLUM = '#8545ad'
const ROSE = '#c8417a'

/**
 * Model-written, in shelf order. A word's first meaning is its clue, so that sense must fit the theme.
 * After a change, run `pnpm library` to list the words' forms.
 */
const SHELVED: readonly [title: string, picture: string, colour: string, words: string][] = [
  ['Pets', 'cat', AMBER, 'cat dog pet pup paw fur tail leash'],
  ['The Farm', 'cow', RED, 'cow hen pig hay goat barn lamb horse'],
  ['Wild Animals', 'lion', GREEN, 'ape fox lion bear deer hare tiger rhino'],
  ['Birds', 'owl', TEAL, 'owl nest wing beak swan crow robin eagle'],
  ['Bugs', 'lady-beetle', PLUM, 'ant bee web moth wasp flea worm snail'],
  ['Under the Sea', 'tropical-fish', BLUE, 'eel cod fin seal crab tuna reef squid'],
  ['The Pond', 'frog', ROSE, 'mud frog toad newt reed pond otter heron'],
  ['The Seaside', 'beach-with-umbrella', TEAL, 'sea bay sand tide wave dune pier shore'],
  ['Trees', 'deciduous-tree', AMBER, 'oak elm log tree pine leaf twig acorn'],
  ['The Garden', 'tulip', GREEN, 'bud seed rose soil hose rake lawn petal'],
  ['Weather', 'cloud-with-rain', BLUE, 'fog rain wind mist hail gale storm cloud'],
  ['Winter', 'snowman', PLUM, 'ice ski snow cold sled melt skate frost'],
  ['Space', 'ringed-planet', BLUE, 'sun sky moon star earth orbit comet alien'],
  ['The Land', 'mountain', ROSE, 'hill lake cave peak isle river slope field'],
  ['Rocks and Gems', 'gem-stone', RED, 'gem ore gold iron coal opal ruby stone'],
  ['Fruit', 'pear', GREEN, 'fig pear plum lime kiwi lemon melon grape'],
  ['Veggies', 'carrot', PLUM, 'pea yam bean corn leek beet kale onion'],
  ['The Bakery', 'croissant', AMBER, 'pie bun cake tart loaf oven bread toast'],
  ['Dinner Time', 'spaghetti', RED, 'rice soup stew salt meal taco pasta sauce'],
  ['Drinks', 'teapot', TEAL, 'tea cup mug sip milk soda pour water'],
  ['The Kitchen', 'cooking', GREEN, 'pan pot lid jar dish bowl tray plate'],
  ['Faces', 'eyes', ROSE, 'eye ear lip jaw nose chin hair brow'],
  ['The Body', 'foot', BLUE, 'arm leg toe hip rib hand knee foot'],
  ['Clothes', 't-shirt', AMBER, 'hat cap coat shoe boot belt sock shirt'],
  ['Home', 'house', TEAL, 'door roof wall room hall home stair attic'],
  ['Bedtime', 'crescent-moon', PLUM, 'bed nap yawn sleep dream snore night tired'],
  ['Family', 'red-heart', AMBER, 'son dad mum aunt twin niece uncle sister'],
  ['Jobs', 'rescue-workers-helmet', GREEN, 'vet chef nurse pilot actor baker miner tailor'],
  ['School', 'pencil', RED, 'pen desk test read learn teach ruler essay'],
  ['Numbers', 'abacus', BLUE, 'one two six ten four five nine zero'],
  ['Shapes', 'triangular-ruler', ROSE, 'dot arc line oval cone cube edge angle'],
  ['Colours', 'rainbow', TEAL, 'red blue pink green white brown beige mauve'],
  ['Time', 'alarm-clock', AMBER, 'day hour year week noon dawn date month'],
  ['Music', 'drum', PLUM, 'song tune drum harp band tuba oboe piano'],
  ['Art', 'artist-palette', GREEN, 'art ink dye draw glue paint easel paper'],
  ['Sport', 'trophy', RED, 'net win goal team race golf score medal'],
  ['Toys and Games', 'teddy-bear', BLUE, 'toy doll kite dice game ball play robot'],
  ['On the Road', 'bus', GREEN, 'car bus van road taxi bike lane ride'],
  ['Boats', 'sailboat', TEAL, 'oar ship boat sail mast deck crew canoe'],
  ['The Town', 'bank', ROSE, 'inn zoo shop park cafe bank city hotel'],
  ['The Castle', 'crown', RED, 'king moat lord duke queen tower lance throne'],
  ['Fairy Tales', 'magic-wand', PLUM, 'elf ogre wand troll giant genie fairy gnome'],
  ['Tools', 'hammer', AMBER, 'axe tool rope wire tape bolt drill hinge'],
  ['Feelings', 'grinning-face', BLUE, 'sad joy shy glad fear love calm anger'],
  ['Noises', 'bell', ROSE, 'hum moo roar bang yell toot hoot honk'],
  ['On the Move', 'running-shoe', TEAL, 'run hop jog leap spin dive roll walk'],
  ['Camping', 'tent', GREEN, 'map tent fire hike camp path trail flame'],
  ['Stories', 'open-book', RED, 'tale poem page hero plot word title novel'],
]

export const COLLECTIONS: readonly Collection[] = SHELVED.map(
  ([title, picture, colour, words]) => ({ title, picture, colour, words: words.split(' ') }),
)
