import { DownloadError } from '@lexicade/engine-core/download-error'
import { countOf } from '@lexicade/engine-core/wording'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell, type Shell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { downloadFile } from '@lexicade/ui-kit/download'
import { downloadIcon, editIcon, linkIcon, playIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { materialFragment } from '@lexicade/word-data/material-link'
import type { WordList } from '@lexicade/word-data/word-list'
import { writeListJson } from '@lexicade/word-data/write-list'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { listOf } from '../../rules/library/my-list.ts'
import { sensesOf } from './use-senses.ts'

interface ListDialogProps extends Pick<Game, 'host'> {
  list: WordList
  fragment: string
  leftOut: number
}

function ListDialog({ host, list, fragment, leftOut }: ListDialogProps): VNode {
  const shell = useShell()
  const { teacherUrl } = shell.site
  const saveFile = (): void =>
    downloadFile('my-words.json', writeListJson(list), 'application/json')
  return (
    <Dialog title="Your word list">
      <p>
        {countOf(list.entries.length, 'word')} to spell from the meaning.{' '}
        {leftOut > 0 && `That is all that a list holds, so the oldest ${leftOut} stay behind. `}
        The link and the file open in the other games too.
      </p>
      <Button
        variant="primary"
        icon={playIcon}
        onClick={() => host.open({ kind: 'material', fragment })}
      >
        Play it now
      </Button>
      <Button icon={linkIcon} onClick={() => offerLink(shell, { title: list.title, fragment })}>
        Link or QR code
      </Button>
      <Button icon={downloadIcon} onClick={saveFile}>
        Save a file
      </Button>
      {teacherUrl && (
        <LinkButton
          class="lx-not-in-package"
          icon={editIcon}
          href={shell.urlOf(teacherUrl) + fragment}
          target="_blank"
        >
          Open in the teachers’ site
        </LinkButton>
      )}
    </Dialog>
  )
}

/** Makes a word list of `words` and their meanings, and shows what can be done with it. */
export function offerList(shell: Shell, host: Game['host'], words: string[]): Promise<void> {
  return shell.dialogs.openLoaded(async () => {
    const list = await listOf(words, (word) => sensesOf(shell, word)).catch((cause: unknown) => {
      throw new DownloadError('The meanings could not be downloaded.', { cause })
    })
    const fragment = await materialFragment(list)
    const leftOut = words.length - list.entries.length
    return <ListDialog host={host} list={list} fragment={fragment} leftOut={leftOut} />
  })
}
