import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'

/** `lexicade assemble --config` replaces the parts marked `data-brand`. */
export function Header({ name, teacherUrl }: { name: string; teacherUrl: string }): VNode {
  return (
    <header>
      <h1 class="wordmark" data-brand="wordmark" aria-label={name}>
        {Array.from(name, (letter) => (
          <span>{letter}</span>
        ))}
      </h1>
      <a class="button header-teachers" href={teacherUrl}>
        <Icon path={bookIcon} size={20} />
        For teachers
      </a>
      <p class="tagline">Free word games. No account, no ads.</p>
    </header>
  )
}
