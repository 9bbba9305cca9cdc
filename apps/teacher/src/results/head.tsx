import { Icon } from '@lexicade/ui-kit/icon'
import { backIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'
import { hrefOf, type Route } from '../navigation/route.ts'

interface HeadProps {
  title: string
  up?: { name: string; route: Route }
  children?: ComponentChildren
}

export function Head({ title, up, children }: HeadProps): VNode {
  return (
    <div class="record-head">
      <div>
        {up && (
          <a class="up" href={hrefOf(up.route)}>
            <Icon path={backIcon} size={18} />
            <bdi>{up.name}</bdi>
          </a>
        )}
        <h1 dir="auto">{title}</h1>
      </div>
      {children}
    </div>
  )
}
