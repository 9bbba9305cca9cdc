import { isWordList, type Material } from '../material.ts'
import animals from './lessons/animals.json' with { type: 'json' }
import clothes from './lessons/clothes.json' with { type: 'json' }
import comparing from './lessons/comparing.json' with { type: 'json' }
import conditionals from './lessons/conditionals.json' with { type: 'json' }
import directions from './lessons/directions.json' with { type: 'json' }
import feelings from './lessons/feelings.json' with { type: 'json' }
import food from './lessons/food.json' with { type: 'json' }
import greetings from './lessons/greetings.json' with { type: 'json' }
import homeAndSchool from './lessons/home-and-school.json' with { type: 'json' }
import howMuch from './lessons/how-much.json' with { type: 'json' }
import jobsAndPlaces from './lessons/jobs-and-places.json' with { type: 'json' }
import opinions from './lessons/opinions.json' with { type: 'json' }
import passiveAndRelative from './lessons/passive-and-relative.json' with { type: 'json' }
import pastSimple from './lessons/past-simple.json' with { type: 'json' }
import phrasalVerbs from './lessons/phrasal-verbs.json' with { type: 'json' }
import politeRequests from './lessons/polite-requests.json' with { type: 'json' }
import prepositions from './lessons/prepositions.json' with { type: 'json' }
import presentPerfect from './lessons/present-perfect.json' with { type: 'json' }
import presentSimple from './lessons/present-simple.json' with { type: 'json' }
import questionWords from './lessons/question-words.json' with { type: 'json' }
import shopping from './lessons/shopping.json' with { type: 'json' }
import transport from './lessons/transport.json' with { type: 'json' }
import verbBe from './lessons/verb-be.json' with { type: 'json' }
import wordPartners from './lessons/word-partners.json' with { type: 'json' }

export const LEVEL_NAMES = { A1: 'Beginner', A2: 'Elementary', B1: 'Intermediate' }

export interface ReadyLesson {
  /** Part of the lesson's link, so it never changes. */
  id: string
  level: keyof typeof LEVEL_NAMES
  topic: 'Vocabulary' | 'Grammar' | 'Everyday phrases'
  material: Material
}

/** Result codes depend on each lesson's questions, choices and answers: a test pins them. */
export const READY_LESSONS: readonly ReadyLesson[] = [
  { id: 'animals', level: 'A1', topic: 'Vocabulary', material: animals },
  { id: 'food', level: 'A1', topic: 'Vocabulary', material: food },
  { id: 'clothes', level: 'A1', topic: 'Vocabulary', material: clothes },
  { id: 'home-and-school', level: 'A1', topic: 'Vocabulary', material: homeAndSchool },
  { id: 'verb-be', level: 'A1', topic: 'Grammar', material: verbBe },
  { id: 'present-simple', level: 'A1', topic: 'Grammar', material: presentSimple },
  { id: 'question-words', level: 'A1', topic: 'Grammar', material: questionWords },
  { id: 'greetings', level: 'A1', topic: 'Everyday phrases', material: greetings },
  { id: 'transport', level: 'A2', topic: 'Vocabulary', material: transport },
  { id: 'jobs-and-places', level: 'A2', topic: 'Vocabulary', material: jobsAndPlaces },
  { id: 'past-simple', level: 'A2', topic: 'Grammar', material: pastSimple },
  { id: 'comparing', level: 'A2', topic: 'Grammar', material: comparing },
  { id: 'prepositions', level: 'A2', topic: 'Grammar', material: prepositions },
  { id: 'how-much', level: 'A2', topic: 'Grammar', material: howMuch },
  { id: 'shopping', level: 'A2', topic: 'Everyday phrases', material: shopping },
  { id: 'directions', level: 'A2', topic: 'Everyday phrases', material: directions },
  { id: 'phrasal-verbs', level: 'B1', topic: 'Vocabulary', material: phrasalVerbs },
  { id: 'feelings', level: 'B1', topic: 'Vocabulary', material: feelings },
  { id: 'word-partners', level: 'B1', topic: 'Vocabulary', material: wordPartners },
  { id: 'present-perfect', level: 'B1', topic: 'Grammar', material: presentPerfect },
  { id: 'conditionals', level: 'B1', topic: 'Grammar', material: conditionals },
  { id: 'passive-and-relative', level: 'B1', topic: 'Grammar', material: passiveAndRelative },
  { id: 'polite-requests', level: 'B1', topic: 'Everyday phrases', material: politeRequests },
  { id: 'opinions', level: 'B1', topic: 'Everyday phrases', material: opinions },
]

/** The names of the pictures that they show. */
export const READY_PICTURES: readonly string[] = [
  ...new Set(
    READY_LESSONS.flatMap(({ material }) =>
      (isWordList(material) ? material.entries : material.questions).flatMap(
        ({ picture }) => picture ?? [],
      ),
    ),
  ),
]

export function findReadyLesson(id: string): ReadyLesson | undefined {
  return READY_LESSONS.find((ready) => ready.id === id)
}
