import { Button, IconButton } from '@lexicade/ui-kit/button'
import { backIcon, nextIcon, undoIcon } from '@lexicade/ui-kit/icons'
import { MAX_QR_BYTES } from '@lexicade/ui-kit/qr-code'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { GAME_IDS } from '../games/links.ts'
import { siteUrl } from '../navigation/sites.ts'
import { ExportButton } from './export-button.tsx'
import { longestEnding } from './offer.ts'
import { MAX_CLASSROOM_LINK } from './outlets.ts'
import { countItems, splitMaterial, type Part } from './parts.ts'
import type { ShareProps } from './play-link.tsx'
import { inTurnUrl } from './reachable.ts'
import { useResolved } from './use-resolved.ts'

export interface ShownPart {
  parts: readonly Part[]
  at: number
}

const itemsOf = (material: Material): string => (isWordList(material) ? 'words' : 'questions')

/** It allows for any game and options, so that the parts are the same however they are shared. */
function roomIn(linkLength: number): number {
  const sites = [inTurnUrl(), ...GAME_IDS.map((id) => siteUrl(id) ?? '')]
  return linkLength - Math.max(...sites.map(({ length }) => length)) - longestEnding(GAME_IDS)
}

interface LimitProps {
  material: Material
  /** What holds the link, as a sentence begins, and in the plural. */
  holder: [one: string, many: string]
  maxLength: number
  onSplit?(shown: ShownPart): void
}

function Limit({ material, holder: [one, many], maxLength, onSplit }: LimitProps): VNode | null {
  const found = useResolved(material, async () => ({
    split: await splitMaterial(material, roomIn(maxLength)),
  }))
  if (!found) return null
  const { split } = found
  const items = itemsOf(material)
  if (!split) return <p>{`${one} cannot hold the longest of these ${items}, even by itself.`}</p>
  return (
    <>
      <p>{`${one} holds about ${split.capacity} of these ${countItems(material)} ${items}.`}</p>
      {onSplit && (
        <Button onClick={() => onSplit({ parts: split.parts, at: 0 })}>
          Make {split.parts.length} {many}
        </Button>
      )}
    </>
  )
}

type TooLongProps = ShareProps & Pick<LimitProps, 'onSplit'> & { url: string }

/** Stands in place of a QR code that would not scan, and offers parts or a file. */
export function TooLong({ url, onSplit, ...props }: TooLongProps): VNode {
  const limit = { material: props.playable.material, onSplit }
  return (
    <div class="too-long">
      <h3>Too long for a QR code</h3>
      {onSplit && <Limit {...limit} holder={['A QR code', 'QR codes']} maxLength={MAX_QR_BYTES} />}
      {url.length > MAX_CLASSROOM_LINK && (
        <Limit
          {...limit}
          holder={['A link in Google Classroom', 'shorter links']}
          maxLength={MAX_CLASSROOM_LINK}
        />
      )}
      <p>Or send the link, or a file that pupils open in the game.</p>
      <ExportButton {...props} format="json">
        Save it as a file
      </ExportButton>
    </div>
  )
}

interface PartPickerProps {
  shown: ShownPart
  /** With nothing, for the whole again. */
  onChange(shown?: ShownPart): void
}

export function PartPicker({ shown: { parts, at }, onChange }: PartPickerProps): VNode {
  const { material, first, last } = parts[at] as Part
  const step = (by: number) => (): void =>
    onChange({ parts, at: (at + by + parts.length) % parts.length })
  return (
    <div class="part-picker">
      <IconButton label="Previous part" icon={backIcon} onClick={step(-1)} />
      <p role="status">
        <b>
          Part {at + 1} of {parts.length}
        </b>{' '}
        <small>
          {itemsOf(material)} {first}–{last}
        </small>
      </p>
      <IconButton label="Next part" icon={nextIcon} onClick={step(1)} />
      <IconButton
        label="Share it whole"
        variant="quiet"
        icon={undoIcon}
        onClick={() => onChange()}
      />
    </div>
  )
}
