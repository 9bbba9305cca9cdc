import type { VNode } from 'preact'
import type { Route } from '../navigation/route.ts'
import { ClassScreen } from './class-screen.tsx'
import { Overview } from './overview.tsx'
import type { RecordProps } from './props.ts'
import { PupilScreen } from './pupil-screen.tsx'
import { ReportScreen } from './report-screen.tsx'
import './lists.css'
import './results.css'

/** The record's screens. A route to something that has gone shows what held it. */
export function Results({ route, ...props }: RecordProps & { route: Route }): VNode {
  const { classes, pupils } = props.gradebook.value
  const id = 'id' in route ? route.id : ''
  const [pupil, record] = [pupils.get(id), classes.get(id)]
  if (pupil) return <PupilScreen key={id} {...props} pupil={pupil} />
  if (!record) return <Overview {...props} />
  const assignment =
    route.screen === 'report' && record.assignments.find((each) => each.id === route.assignmentId)
  if (assignment)
    return (
      <ReportScreen key={id + assignment.id} {...props} record={record} assignment={assignment} />
    )
  return <ClassScreen key={id} {...props} record={record} />
}
