// Rewrites each published package's api-report.txt, and says which still need a changeset.
import { writeFileSync } from 'node:fs'
import { isAnnounced, makeReport, markOf, PUBLISHED, reportPath } from './api/report.ts'

for (const name of PUBLISHED) {
  const report = makeReport(name)
  writeFileSync(reportPath(name), report)
  if (isAnnounced(name, report)) continue
  console.log(
    `Describe the change to @lexicade/${name} in a changeset, with the line:\n  ${markOf(name, report)}`,
  )
}
