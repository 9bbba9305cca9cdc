/** What a column can hold, with its name in a menu. */
export const ROLE_LABELS = {
  term: 'Term',
  meaning: 'Meaning',
  example: 'Example',
  group: 'Group',
  picture: 'Picture',
  question: 'Question',
  choice: 'Choice',
  key: 'Which choice is right',
  right: 'Right answer',
  wrong: 'Wrong answer',
  'wrong-list': 'Several wrong answers',
  explanation: 'Explanation',
  heading: 'Question’s heading',
  title: 'Title',
  intro: 'Teaching card',
  lang: 'Language of the terms',
  'meaning-lang': 'Language of the meanings',
  ignore: 'Ignore',
} as const

export type Role = keyof typeof ROLE_LABELS

/** `undefined` where a column's role is still open. */
export type Guesses = (Role | undefined)[]

const SHARED_ROLES: Role[] = ['picture', 'title', 'intro', 'ignore']
export const LIST_ROLES: Role[] = [
  'term',
  'meaning',
  'example',
  'group',
  'lang',
  'meaning-lang',
  ...SHARED_ROLES,
]
export const LESSON_ROLES: Role[] = [
  'question',
  'choice',
  'key',
  'right',
  'wrong',
  'wrong-list',
  'explanation',
  'heading',
  ...SHARED_ROLES,
]
/** Every other role belongs to one column at most. */
export const REPEATABLE_ROLES: Role[] = ['choice', 'right', 'wrong', 'wrong-list', 'ignore']

export function columnsWith(roles: Guesses, ...wanted: Guesses): number[] {
  return roles.flatMap((role, column) => (wanted.includes(role) ? [column] : []))
}

export function withRoles(roles: Guesses, role: Role, columns: (number | undefined)[]): Guesses {
  return roles.map((other, column) => (columns.includes(column) ? role : other))
}
