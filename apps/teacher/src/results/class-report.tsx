import { Button } from '@lexicade/ui-kit/button'
import { Figures } from '@lexicade/ui-kit/figures'
import { downloadIcon } from '@lexicade/ui-kit/icons'
import { writeCsv } from '@lexicade/word-data/csv'
import type { Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import {
  hardestQuestions,
  markBook,
  marksWordList,
  nameOf,
  percent,
  scoreOf,
} from '../codes/marking.ts'
import type { ClassResults } from '../codes/read-codes.ts'
import { Picture } from '../ui/picture.tsx'
import { saveFile } from '../ui/save-file.ts'

const HARDEST_SHOWN = 5

function Bar({ part, whole }: { part: number; whole: number }): VNode {
  return <span class="bar" style={{ '--filled': `${percent(part, whole)}%` }} />
}

function Mistake({ question, mistake }: { question: Question; mistake: string }): VNode {
  return (
    <>
      , most often with “<bdi>{mistake}</bdi>”.
      <br />
      Correct answer:{' '}
      <b>
        <bdi>{question.correct.map((at) => question.choices[at]).join(', ')}</bdi>
      </b>
    </>
  )
}

function Hardest({ results }: { results: ClassResults }): VNode {
  const hardest = hardestQuestions(results).slice(0, HARDEST_SHOWN)
  const classSize = results.pupils.length
  const isList = marksWordList(results.lesson)
  if (hardest.length === 0) return <p>Everything was right at the first try.</p>
  return (
    <ol class="hardest">
      {hardest.map(({ number, question, missedBy, commonestMistake }) => (
        <li key={number}>
          <span class="number">{number}</span>
          <div>
            <b dir="auto">{question.prompt}</b>
            <Bar part={missedBy} whole={classSize} />
            <p class="lx-note">
              {missedBy} of {classSize} missed it
              {isList ? '.' : <Mistake question={question} mistake={commonestMistake} />}
            </p>
          </div>
          <Picture name={question.picture} size={40} />
        </li>
      ))}
    </ol>
  )
}

export function ClassReport({ results }: { results: ClassResults }): VNode {
  const { lesson, pupils } = results
  const total = lesson.questions.length
  const scores = pupils.map((pupil) => scoreOf(lesson, pupil))
  const scoreSum = scores.reduce((sum, score) => sum + score)
  const figures = {
    [pupils.length === 1 ? 'Pupil' : 'Pupils']: pupils.length,
    Average: `${percent(scoreSum, total * pupils.length)}%`,
    'Full marks': scores.filter((score) => score === total).length,
  }
  const save = async (): Promise<void> =>
    saveFile(`${lesson.title} results`, 'csv', await writeCsv(markBook(results)))

  return (
    <section class="panel lx-stack report">
      <div class="toolbar">
        <h2 class="spacer" dir="auto">
          {lesson.title}
        </h2>
        <Button icon={downloadIcon} onClick={save}>
          Save CSV
        </Button>
      </div>
      <Figures of={figures} />
      <div class="report-columns">
        <div>
          <h3>First-try scores</h3>
          <table aria-label={`Scores in ${lesson.title}`}>
            <tbody>
              {pupils.map((pupil, index) => (
                <tr key={index}>
                  <th scope="row">
                    <bdi>{nameOf(pupil, index)}</bdi>
                  </th>
                  <td class="bar-cell">
                    <Bar part={scores[index] ?? 0} whole={total} />
                  </td>
                  <td>
                    <b>{scores[index]}</b>/{total}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <div>
          <h3>Hardest {marksWordList(lesson) ? 'words' : 'questions'}</h3>
          <Hardest results={results} />
        </div>
      </div>
    </section>
  )
}
