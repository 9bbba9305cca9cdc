import { useSignal, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { ListRound, Round } from '../../game.ts'
import type { ListEvent } from '../../rules/list/step.ts'
import { groupOf, type Tile } from '../../rules/round-state.ts'
import { PALETTE } from '../palette.ts'
import type { RoundPlan } from '../plan/plan.ts'
import { floatOf } from '../plan/title.ts'
import { FlatBlock } from './flat-block.tsx'

/** A passing animation of some tiles, by its class. */
type Animations = Readonly<Record<Tile, string | undefined>>

interface FlatRoundProps {
  round: Round | ListRound
  plan: RoundPlan
  pressed: ReadonlySignal<readonly Tile[]>
}

function animationsAfter(event: ListEvent, plan: RoundPlan): Animations {
  const each = (tiles: readonly Tile[], name?: string): Animations =>
    Object.fromEntries(tiles.map((tile) => [tile, name]))
  if ('tiles' in event) return each(event.tiles, 'is-rejected')
  if ('tile' in event)
    return each([event.tile], event.type === 'refused' ? 'is-refused' : undefined)
  return event.type === 'hinted' ? each(plan.position().hinted, 'is-hinted') : {}
}

/** One puzzle, or one board of a list. It shows the state, and `flat.css` moves the blocks there. */
export function FlatRound({ round, plan, pressed }: FlatRoundProps): VNode {
  const { open, selected, revealed, found } = plan.position()
  const [revealedBefore] = useState(revealed)
  const isNew = (group: number): boolean => !revealedBefore.includes(group)
  const animations = useSignal<Animations>({})
  const animate = (more: Animations): void =>
    void (animations.value = { ...animations.peek(), ...more })
  useLayoutEffect(() => round.onEvent((event) => animate(animationsAfter(event, plan))), [round])

  function showTile(tile: Tile): VNode {
    const isLit = selected.includes(tile) || found.includes(groupOf(tile))
    const classes = [
      'flat-tile',
      isLit && 'is-lifted',
      pressed.value.includes(tile) && 'is-pressed',
      open.includes(tile) ? animations.value[tile] : 'is-fusing',
    ]
    return (
      <FlatBlock
        key={tile}
        plan={plan.tile(tile)}
        class={classes.filter(Boolean).join(' ')}
        tint={isLit ? PALETTE.selected : plan.tintOf(tile)}
        onAnimationEnd={() => animate({ [tile]: undefined })}
      />
    )
  }
  const arrival = (group: number): string => (isNew(group) ? 'is-arriving' : '')

  return (
    <>
      {plan.title.map((block, index) => {
        const { height, angle } = floatOf(block, index)
        return <FlatBlock key={index} plan={{ ...block, angle }} height={height} />
      })}
      {[...plan.badge, ...plan.loose].map((block, index) => (
        <FlatBlock key={index} plan={block} />
      ))}
      {plan.slots.map(({ empty, filled }, group) => [
        <FlatBlock key="empty" plan={empty} class="flat-slot" />,
        found.includes(group) && <FlatBlock key="filled" plan={filled} class={arrival(group)} />,
      ])}
      {plan.tiles.filter((tile) => open.includes(tile) || isNew(groupOf(tile))).map(showTile)}
      {revealed.map((group) => (
        <FlatBlock key={group} plan={plan.bar(group)} class={arrival(group)} />
      ))}
    </>
  )
}
