import type { ComponentChildren, VNode } from 'preact'
import type { Version } from './versions.ts'

export interface SheetHead {
  title: string
  /** Shown only where there are two. */
  version?: Version
}

type SheetProps = SheetHead & { children: ComponentChildren }

const VersionMark = ({ version }: Pick<SheetHead, 'version'>): VNode | null =>
  version ? <p class="sheet-version">Version {version}</p> : null

export function PupilSheet({ title, version, children }: SheetProps): VNode {
  return (
    <section class="sheet">
      <VersionMark version={version} />
      <h1 dir="auto">{title}</h1>
      <p class="blanks">
        <span>Name</span>
        <span>Date</span>
      </p>
      {children}
    </section>
  )
}

export function KeySheet({ title, version, children }: SheetProps): VNode {
  return (
    <section class="sheet">
      <VersionMark version={version} />
      <h2>
        Answer key: <bdi>{title}</bdi>
      </h2>
      {children}
    </section>
  )
}
