import { startShell } from '@lexicade/ui-kit/shell'

void startShell({ site: SITE }, (shell) => shell.mount(<h1>WordWalk Classroom</h1>))
