import { createCourse } from '@lexicade/classroom/course'
import { medianMs, printBenchmark } from '@lexicade/config/benchmark'
import { createLessonQuiz } from '../src/rules/lesson/lesson-quiz.ts'
import { createSimulation } from '../src/sim/simulation.ts'

const USUAL_QUESTIONS = 50
/** The same for both sizes, so that neither gains from being over quickly. */
const ANSWERS_A_RUN = 5000
const WALK_SECONDS = 60

/** The cost of one answer, from the rules to the next question, over a whole lesson. */
function answerMs(count: number): number {
  const questions = Array.from({ length: count }, (_, index) => {
    return { prompt: `Question ${index}`, choices: ['a', 'b', 'c', 'd'], correct: [0] }
  })
  function playLesson(): void {
    const quiz = createLessonQuiz(createCourse({ title: 'Benchmark', questions }), 1)
    let state = quiz.start(1)
    for (let task = quiz.taskOf(state); task; task = quiz.taskOf(state)) {
      state = quiz.step(state, { type: 'answer', task: task.index, given: 0 }).state
    }
  }
  const plays = ANSWERS_A_RUN / count
  return medianMs(() => Array.from({ length: plays }, playLesson)) / ANSWERS_A_RUN
}

function walkInCircles(): void {
  let tick = 0
  const simulation = createSimulation(() => {
    tick++
    return { x: Math.sin(tick / 90), z: Math.cos(tick / 140), jump: tick % 100 === 0 }
  })
  simulation.advance(WALK_SECONDS)
}

const largest = answerMs(USUAL_QUESTIONS * 10)
const usual = answerMs(USUAL_QUESTIONS)

printBenchmark('WordWalk Classroom', [
  {
    name: 'One answer: 500 questions against 50',
    value: largest / usual,
    unit: '×',
    detail: `${largest.toFixed(3)} ms and ${usual.toFixed(3)} ms`,
  },
  { name: 'One second of walking', value: medianMs(walkInCircles) / WALK_SECONDS, unit: 'ms' },
])
