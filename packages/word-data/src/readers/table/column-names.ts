import { foldText } from '../../files/tidy-text.ts'
import { isLanguageTag, languageNamed } from './languages.ts'
import type { Role } from './roles.ts'

const MAX_NAME_LENGTH = 120
const ANSWER = 'answer|antwort|respuesta|resposta|réponse|risposta'
const OPTION = `${ANSWER}|option|choice|alternative|opción|opção|opzione|choix`
const QUESTION = 'question|frage|pregunta|pergunta|domanda'

/** The first pattern that fits a whole name gives its role. */
const PATTERNS = (
  [
    [
      'ignore',
      `(${QUESTION}) ?(#|no|nr|num\\S*|id|type|time)( .*)?|#|no|nr|id|time( limit| in)( .*)?|points`,
    ],
    ['ignore', 'parts? of speech|pos|word (class|type)|wortart|pronunciation|ipa|notes?'],
    ['title', '(lesson|quiz)( title| name)?|list (title|name)'],
    ['intro', 'teaching card|intro'],
    ['lang', '(term )?language'],
    ['meaning-lang', 'meaning language'],
    ['explanation', '(answer )?(explanation|feedback|erklärung|explicación|explication)( .*)?'],
    ['heading', '(question )?(title|heading)'],
    ['picture', '(question )?(picture|image|bild|imagen)( name| link| url)?'],
    ['wrong-list', '((wrong|incorrect) (answers|options|choices)|distractors)'],
    ['wrong', '(wrong|incorrect|distractor|falsche?|(respuesta )?incorrecta|mauvaise)( .*)?'],
    [
      'right',
      `(correct[oa]?|right (${OPTION})|richtige?|bonne réponse|solution|lösung|solución)( .*)?`,
    ],
    [
      'right',
      `(${ANSWER}) (correcta|correta|correcte|corretta|key|number|letter|index|#)|key|ans|right`,
    ],
    [
      'choice',
      `(${OPTION}) #? ?(\\d+|[a-h])( .*)?|[a-h1-8]|(answer )?(options?|choices?)|opciones`,
    ],
    ['right', `(${ANSWER})s?`],
    ['question', `(${QUESTION})s?( text| max \\d+.*)?|prompt( text)?|statement|clue|q`],
    [
      'example',
      '(example|sample|context)s?( sentences?| of use)?|sentences?|usage|beispiel(satz)?|ejemplos?|exemples?|exemplo|esempio',
    ],
    [
      'group',
      'group|topic|category|theme|unit|week|chapter|level|set|section|tags?|thema|gruppe|kategorie|tema|grupo|categoría|thème|catégorie',
    ],
    [
      'term',
      '((new|key|target|spelling|vocab\\w*) )?(terms?|words?|phrases?|expressions?|vocab\\w*|spellings)(( or)? (phrase|expression|list)s?)?',
    ],
    [
      'term',
      'front|source|keywords?|headword|idiom|phrasal verb|wort|begriff|vokabeln?|palabras?|término|mots?|terme|palavra|parola|słowo|слово|woord|单词|単語|단어',
    ],
    [
      'meaning',
      '((simple|short|easy|word|native|l 1) )?(definition|meaning|translation)s?( (or )?(definition|meaning|translation))?|back|target|gloss|description',
    ],
    [
      'meaning',
      'bedeutung|übersetzung|definición|significado|traducción|définition|sens|signification|traduction|tradução|definição|traduzione|significato|tłumaczenie|перевод|значение|vertaling|意思|释义|意味|뜻',
    ],
  ] as const
).map(([role, pattern]) => ({ role, pattern: new RegExp(`^(${pattern})$`, 'u') }))

/** Ordinary words too, so that one of them alone does not make a row a header. */
const EVERYDAY_NAME =
  /^(front|back|source|target|key|right|statement|clue|description|sens|.{1,2})$/

export interface ColumnName {
  /** A column that is named only by its language has the role `term`. */
  role: Role
  lang?: string
  isEveryday: boolean
}

/** In lower case, with one space between words: `correctIndex` and `option_1` are two each. */
export function plainName(cell: string): string {
  const spaced = cell
    .slice(0, MAX_NAME_LENGTH)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
  return foldText(spaced)
    .replace(/[^\p{L}\p{M}\p{N}#]+/gu, ' ')
    .trim()
}

/** What a header cell such as “Wrong 2”, “Español” or “Meaning (French)” says of its column. */
export function readColumnName(cell: string): ColumnName | undefined {
  const name = plainName(cell.slice(0, MAX_NAME_LENGTH).replace(/\([^()]*\)/g, ''))
  const isEveryday = EVERYDAY_NAME.test(name)
  const roleOf = (text: string): Role | undefined =>
    PATTERNS.find(({ pattern }) => pattern.test(text))?.role
  const whole = languageNamed(name) ?? (isLanguageTag(name) && !roleOf(name) ? name : undefined)
  if (whole) return { role: 'term', lang: whole, isEveryday }
  const bracketed = /\((\w\w)\)$/.exec(cell)?.[1]?.toLowerCase() ?? ''
  const lang = isLanguageTag(bracketed)
    ? bracketed
    : plainName(cell).split(' ').map(languageNamed).find(Boolean)
  const rest = name
    .split(' ')
    .filter((word) => !languageNamed(word) && !/^(in|en|auf|em)$/.test(word))
  const role = roleOf(name) ?? (lang ? roleOf(rest.join(' ') || 'term') : undefined)
  return role && { role, lang, isEveryday }
}
