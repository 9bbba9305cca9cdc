import type { ComponentChildren, VNode } from 'preact'
import { PLACES, type Place } from '../content/places.ts'
import { PICTURE, pictureOf } from '../view/places/pictures.ts'
import './postcard.css'

/** A strip of a place's picture, with a label on it. */
export function Postcard({
  place,
  children,
}: {
  place: Place
  children: ComponentChildren
}): VNode {
  const { x, y, width, height } = PICTURE
  return (
    <div class="postcard" style={{ background: PLACES[place].sky }}>
      <svg
        viewBox={`${x} 110 ${width} 400`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <image href={pictureOf(place)} x={x} y={y} width={width} height={height} />
      </svg>
      <div>{children}</div>
    </div>
  )
}
