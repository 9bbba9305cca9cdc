/**
 * Each picture's alternative text. It describes the thing without naming it, so that a pupil who
 * cannot see the picture still has a question to answer.
 */
const DESCRIPTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    dog: 'A pet with four legs. It barks.',
    cat: 'A small pet with whiskers. It says “meow”.',
    horse: 'A big animal with long legs. People ride it in races.',
    cow: 'A big farm animal. It says “moo”.',
    pig: 'A pink farm animal with a flat nose and a curly tail.',
    rabbit: 'A small animal with long ears. It hops.',
    elephant: 'A very big grey animal with a very long nose.',
    monkey: 'An animal with a long tail. It climbs trees and likes bananas.',
    fish: 'An animal with no legs. It lives under the water.',
    duck: 'A bird that swims. It says “quack”.',
    'red-apple': 'A round, hard fruit from a tree. It is red or green.',
    banana: 'A long yellow fruit. Monkeys like it.',
    bread: 'A food from the baker. You cut it to make toast.',
    'cheese-wedge': 'A yellow food made from milk. It goes on pizza.',
    egg: 'A food with a shell. It comes from a hen.',
    carrot: 'A long orange vegetable. Rabbits like it.',
    grapes: 'Small, round, purple fruits in a bunch.',
    lemon: 'A yellow fruit. It is very sour.',
    strawberry: 'A small red fruit with seeds on the outside.',
    'glass-of-milk': 'A white drink. It comes from cows.',
    't-shirt': 'A light top with short sleeves and no buttons.',
    dress: 'A top and a skirt in one piece.',
    jeans: 'Strong blue clothes for your legs.',
    socks: 'Two soft things for your feet. They go inside your shoes.',
    coat: 'Long, warm clothing with sleeves. You wear it outside in winter.',
    gloves: 'Two warm things for your hands.',
    scarf: 'A long, warm thing for your neck.',
    'running-shoe': 'You wear it on your foot to run outside. It has laces.',
    'billed-cap': 'A soft hat. Baseball players wear it.',
    glasses: 'You wear them in front of your eyes to see better.',
    bed: 'You sleep in it at night.',
    chair: 'It has four legs and a back. You sit on it.',
    door: 'You open it and walk into a room.',
    key: 'A small metal thing. It opens a lock.',
    spoon: 'You eat soup with it.',
    'alarm-clock': 'It has two hands and twelve numbers. It tells the time.',
    pencil: 'A thin wooden thing. You write and draw with it.',
    scissors: 'You cut paper with them.',
    'straight-ruler': 'A long, flat thing with numbers. You measure with it.',
    'open-book': 'It has many pages. You read it.',
    helicopter: 'It flies, but it has no wings. Long blades turn on top.',
    tractor: 'A farm vehicle with very big back wheels.',
    bicycle: 'It has two wheels, two pedals and no engine.',
    ship: 'It is very large, and it carries people across the sea, on the water.',
  }),
)

export const PICTURE_NAMES: readonly string[] = [...DESCRIPTIONS.keys()]

export function describePicture(name: string): string | undefined {
  return DESCRIPTIONS.get(name)
}

/** `undefined` for a name that the game does not ship. */
export function pictureUrl(name: string): string | undefined {
  if (!DESCRIPTIONS.has(name)) return undefined
  return new URL(`./pictures/${name}.svg`, import.meta.url).href
}
