// The root package ships built sites. npm runs only `prepare` for a git URL, and pnpm runs that
// after every install, so npm builds in `prepare` and pnpm in `prepack`.
import { execSync } from 'node:child_process'
import manifest from '../package.json' with { type: 'json' }

const isNpm = process.env.npm_config_user_agent?.startsWith('npm/') ?? false

if (process.env.npm_lifecycle_event === (isNpm ? 'prepare' : 'prepack')) {
  // The outer command's flags, such as --global and --dry-run, must not reach this build.
  const isOuterFlag = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|user_agent)$/i
  const inherited = Object.entries(process.env).filter(([name]) => !isOuterFlag.test(name))
  // CI lets pnpm replace npm's node_modules without asking.
  const env = { ...Object.fromEntries(inherited), CI: 'true' }
  // Standard output belongs to the packer, which prints the tarball's name there.
  execSync(`npx -y ${manifest.packageManager} build`, { env, stdio: ['ignore', 2, 2] })
}
