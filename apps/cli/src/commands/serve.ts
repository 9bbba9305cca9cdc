import { once } from 'node:events'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { renderANSI } from 'uqr'
import { NOT_FOUND_FILE, notFoundPage } from '../assembly/not-found.ts'
import { loadSite } from '../assembly/site.ts'
import { RECORD } from '../assembly/target.ts'
import { findBuiltSite, findBuiltSites, PORTAL } from '../built-sites.ts'
import { errorCode, onlyArgument, UsageError, type Command, type Context } from '../command.ts'
import { createSiteHandler } from '../site-handler.ts'

const DEFAULT_PORT = 4173
const PORTS_TO_TRY = 20
const MAX_PORT = 65_535
/** A class opens a game all at once, with six connections a pupil. */
const CONNECTION_BACKLOG = 2048

function portsToTry(asked: string | undefined): number[] {
  if (asked === undefined) return Array.from({ length: PORTS_TO_TRY }, (_, n) => DEFAULT_PORT + n)
  if (!/^\d+$/.test(asked) || Number(asked) > MAX_PORT) {
    throw new UsageError(`The port must be a number from 0 to ${MAX_PORT}, but is "${asked}".`)
  }
  return [Number(asked)]
}

async function listen(
  server: Server,
  host: string,
  ports: number[],
  context: Context,
): Promise<number> {
  for (const port of ports) {
    try {
      server.listen({ host, port, backlog: CONNECTION_BACKLOG, signal: context.signal })
      await once(server, 'listening')
      return (server.address() as AddressInfo).port
    } catch (error) {
      if (errorCode(error) === 'EACCES')
        throw new Error(`You may not use port ${port}. Choose another.`)
      if (errorCode(error) !== 'EADDRINUSE') throw error
      context.warn(`Port ${port} is in use.`)
    }
  }
  throw new Error('Choose a free port with --port.')
}

function printNetworkAddresses(port: number, { print, warn }: Context): void {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`)
  if (urls.length === 0) warn('This computer is not on a network, so no other device can reach it.')
  for (const url of urls) print(`\nOn your network: ${url}\n${renderANSI(url, { border: 2 })}`)
}

function handleAssembled(folder: string): RequestListener {
  if (![RECORD, NOT_FOUND_FILE].every((file) => existsSync(join(folder, file)))) {
    throw new Error(`${folder} is not a folder that this version of "lexicade assemble" wrote.`)
  }
  const page = readFileSync(join(folder, NOT_FOUND_FILE), 'utf8')
  return createSiteHandler([{ path: '', folder: realpathSync(folder) }], page)
}

function handleBuilt(appsFolder: string): RequestListener {
  const sites = findBuiltSites(appsFolder)
  const portal = loadSite(PORTAL, '', findBuiltSite(appsFolder, PORTAL))
  return createSiteHandler(sites, notFoundPage(portal.files, undefined, true))
}

export const serve: Command = {
  usage: 'serve [DIR] [--port N] [--host]',
  summary:
    'Serves every site, or an assembled DIR, on this computer; with --host, to your network too.',
  async run(args, context) {
    const { positionals, values } = parseArgs({
      args,
      allowPositionals: true,
      options: { port: { type: 'string' }, host: { type: 'boolean' } },
    })
    const ports = portsToTry(values.port)
    const server = createServer(
      positionals.length > 0
        ? handleAssembled(onlyArgument(positionals, 'folder'))
        : handleBuilt(context.appsFolder),
    )
    const port = await listen(server, values.host ? '0.0.0.0' : '127.0.0.1', ports, context)
    context.print(`Lexicade is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`)
    if (values.host) printNetworkAddresses(port, context)
  },
}
