// A school's config and content, for `lexicade assemble --config`.

export const SCHOOL = 'St Mary’s <School>'
export const PETS =
  'term,meaning,picture\ncat,gato,cat\ndog,perro,dog\nbird,pájaro,bird\nhorse,caballo,horse\n'
const STAR = { kind: 'star', x: 0, y: 3 }
const LEVEL = { id: 'a', name: 'Our ramp', hint: '', ink: 5, par: 3, start: 0, elements: [STAR] }

export const SCHOOL_FILES = {
  'config.json': JSON.stringify({
    name: SCHOOL,
    logo: 'crest.svg',
    colours: { primary: '#1b4d89', background: '#e8f0fa' },
    content: ['content'],
  }),
  'crest.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="#b22" d="M1 1h6v4L4 8 1 5z"/></svg>',
  'content/Pets.csv': PETS,
  'content/Verbs.csv': 'Question,Correct answer,Wrong 1\nPast of go?,went,goed\n',
  'content/Friday.txt':
    'Fruit: apple, pear, plum, fig\nPets: cat, dog, fish, bird\nHues: red, blue, green, pink\nTrees: oak, ash, elm, yew',
  'content/ramp.json': JSON.stringify(LEVEL),
}
