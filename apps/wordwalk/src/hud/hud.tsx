import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import type { Layout } from '../view/scene.ts'
import { WarmUpScreen } from './warm-up-screen.tsx'
import './theme.css'
import './hud.css'

export function Hud(props: HudProps<Game, Layout>): VNode {
  const { page, lesson } = props.game.host.round.value.content
  return page && lesson ? <page.Screen {...props} lesson={lesson} /> : <WarmUpScreen {...props} />
}
