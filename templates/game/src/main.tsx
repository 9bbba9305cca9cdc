import { startGame } from '@lexicade/ui-kit/game'
import { announcePlay } from './announcements.ts'
import { createGame } from './game.ts'
import { Hud } from './hud/hud.tsx'
import { listenForInput } from './input.ts'
import { playSounds, soundBank } from './sounds.ts'
import { loadScene } from './view/load-scene.ts'

const parts = { createGame, Hud, loadScene, listenForInput, playSounds, announcePlay }
void startGame({ site: SITE, soundBank, ...parts })
