import * as v from 'valibot'

/** Text lengths are in UTF-16 units, as `maxlength` counts them. */
export const LESSON_LIMITS = {
  questions: 500,
  minChoices: 2,
  maxChoices: 6,
  title: 120,
  intro: 600,
  prompt: 600,
  choice: 300,
  explanation: 1000,
  picture: 60,
} as const

const { questions, minChoices, maxChoices } = LESSON_LIMITS

export function textSchema(what: string, limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`The ${what} must be text.`),
    v.check((value) => value.trim() !== '', `The ${what} is empty.`),
    v.maxLength(limit, `The ${what} is longer than the limit of ${limit} characters.`),
  )
}

export interface Question {
  prompt: string
  choices: string[]
  /** Indices into `choices`; any one of them counts as right. */
  correct: number[]
  title?: string
  explanation?: string
  /** The name of a picture that the game ships, never an address. */
  picture?: string
}

export interface Lesson {
  title: string
  /** The teaching card, shown before the first question. */
  intro?: string
  questions: Question[]
}

export const QuestionSchema: v.GenericSchema<Question> = v.pipe(
  v.object({
    prompt: textSchema('question', LESSON_LIMITS.prompt),
    choices: v.pipe(
      v.array(textSchema('choice', LESSON_LIMITS.choice)),
      v.minLength(minChoices, `A question needs at least ${minChoices} choices.`),
      v.maxLength(maxChoices, `A question may have at most ${maxChoices} choices.`),
    ),
    correct: v.pipe(
      v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
      v.minLength(1, 'No choice is marked as correct.'),
      v.maxLength(maxChoices, 'More answers are marked than there are choices.'),
    ),
    title: v.optional(textSchema('heading', LESSON_LIMITS.title)),
    explanation: v.optional(textSchema('explanation', LESSON_LIMITS.explanation)),
    picture: v.optional(textSchema('picture name', LESSON_LIMITS.picture)),
  }),
  v.check(
    ({ choices, correct }) => correct.every((index) => index < choices.length),
    'The correct answer is not one of the choices.',
  ),
)

export const LessonSchema: v.GenericSchema<Lesson> = v.object({
  title: textSchema('title', LESSON_LIMITS.title),
  intro: v.optional(textSchema('teaching card', LESSON_LIMITS.intro)),
  questions: v.pipe(
    v.array(QuestionSchema),
    v.minLength(1, 'A lesson needs at least one question.'),
    v.maxLength(questions, `A lesson may have at most ${questions} questions.`),
  ),
})
