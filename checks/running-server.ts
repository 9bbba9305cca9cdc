import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'

/** Starts `lexicade serve` on a free port for the rest of the test, and gives its address. */
export async function startServer(command: string): Promise<string> {
  const server = spawn(command, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void server.kill())
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0]
    if (address) return address
  }
  throw new Error('The server ended without printing an address.')
}
