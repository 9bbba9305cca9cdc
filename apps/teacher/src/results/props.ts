import type { ReadonlySignal } from '@preact/signals'
import type { Library } from '../library/library.ts'
import type { Gradebook, PupilRecord } from '../record/gradebook.ts'

/** What every screen of the record is given. */
export interface RecordProps {
  library: Library
  gradebook: ReadonlySignal<Gradebook>
  /** Follows any deletion, so that no older copy of a name is left on the device. */
  onDeleted(): void
}

export type PupilProps = RecordProps & { pupil: PupilRecord }
