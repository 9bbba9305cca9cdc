import type { VNode } from 'preact'
import { PALETTE } from '../palette.ts'

interface FlatFigureProps {
  who: 'maya' | 'pupil'
  isHappy: boolean
}

/** Ms. Maya or the pupil, facing the class. */
export function FlatFigure({ who, isHappy }: FlatFigureProps): VNode {
  const isMaya = who === 'maya'
  const top = isMaya ? PALETTE.violet : PALETTE.figure
  return (
    <svg class={`flat-figure flat-${who}`} viewBox="0 0 120 176" fill={PALETTE.figure}>
      <ellipse cx="60" cy="168" rx="38" ry="7" fill="#54303a" opacity="0.2" />
      <g class="flat-body" stroke-linecap="round">
        <path d="M49 128v32m22-32v32" stroke={PALETTE.figure} stroke-width="17" />
        <path
          d="M43 164h8m18 0h8"
          stroke={isMaya ? PALETTE.deepPink : PALETTE.orange}
          stroke-width="12"
        />
        <path d="M40 92l-13 29" stroke={top} stroke-width="14" />
        <circle cx="25" cy="125" r="8" />
        <g class="flat-arm">
          <path d="M80 92l13 29" stroke={top} stroke-width="14" />
          <circle cx="95" cy="125" r="8" />
        </g>
        {isMaya && <path d="M38 116h44l9 26H29z" />}
        <rect x="36" y="76" width="48" height={isMaya ? 48 : 60} rx="19" fill={top} />
        {isMaya && (
          <path d="M51 84l9 18 9-18M57 104h6v8h-6z" fill="none" stroke="#fff" stroke-width="2.5" />
        )}
        {!isMaya && <path d="M47 84v28m26-28v28" stroke={PALETTE.orange} stroke-width="5" />}
        <ellipse cx="60" cy="45" rx="41" ry="38" />
        <path d="M31 30q7-13 22-15" fill="none" stroke="#525c80" stroke-width="5" />
        <path
          d={isHappy ? 'M38 50q7-11 14 0m16 0q7-11 14 0' : 'M45 44v7m30-7v7'}
          fill="none"
          stroke="#fff"
          stroke-width={isHappy ? 4.5 : 11}
        />
        {isMaya && (
          <g fill="none" stroke={PALETTE.yellow} stroke-width="3">
            <circle cx="45" cy="47" r="14" />
            <circle cx="75" cy="47" r="14" />
          </g>
        )}
      </g>
    </svg>
  )
}
