import { directionOf } from '@lexicade/ui-kit/lettering'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { layOutLines, letteringOf, type Label } from '../label.ts'
import { SLANT } from '../layout.ts'
import { measureText } from '../measure-text.ts'
import type { BlockPlan, Picture, Spot } from '../plan/plan.ts'

function Lettering({ label }: { label: Label }): VNode {
  return (
    <g direction={directionOf(label.text)}>
      {layOutLines(label, measureText).map(({ text, x, y, size, squeeze, rise }, row) => (
        <text
          key={row}
          font-size={size}
          transform={`translate(${x} ${-y - rise * SLANT}) scale(${squeeze} 1)`}
        >
          {text}
        </text>
      ))}
    </g>
  )
}

/** From a spot's middle to its corner. */
const placed = ({ x, y, width, height }: Spot): Spot => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
})

function FlatPicture({ url, spot, otherwise }: Picture): VNode | null {
  const [isMissing, setMissing] = useState(url === undefined)
  if (isMissing) return otherwise ? <Lettering label={otherwise} /> : null
  return <image href={url} {...placed(spot)} onError={() => setMissing(true)} />
}

interface FlatBlockProps {
  plan: BlockPlan
  /** Names from `flat.css`. */
  class?: string
  tint?: string
  /** How far it floats above the others. */
  height?: number
  onAnimationEnd?(): void
}

/** A block as the camera would see it, in the same place and with the same line breaks. */
export function FlatBlock(props: FlatBlockProps): VNode {
  const { face, colours, labels, icon, pictures = [], angle = 0 } = props.plan
  const { tint = colours.face, height = 0 } = props
  const style = {
    '--radius': `${face.radius}px`,
    '--face': tint,
    width: `${face.width}px`,
    height: `${face.height}px`,
    color: colours.letter,
    transform: `translate(${face.x - face.width / 2}px, ${face.y - face.height / 2 - height * SLANT}px) rotate(${-angle}rad)`,
  }
  return (
    <div class={`flat-place ${props.class ?? ''}`} style={style}>
      <div class="flat-block" onAnimationEnd={props.onAnimationEnd}>
        <svg>
          {letteringOf(labels, face.radius).map((label, at) => (
            <Lettering key={at} label={label} />
          ))}
          {pictures.map((picture) => (
            <FlatPicture key={picture.spot.x} {...picture} />
          ))}
          {icon && (
            <svg viewBox="0 0 24 24" {...placed(icon.spot)}>
              <path d={icon.path} />
            </svg>
          )}
        </svg>
      </div>
    </div>
  )
}
