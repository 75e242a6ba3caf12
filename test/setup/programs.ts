import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline/promises';

function inProgramFiles(path) {
  const folders = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return folders.map((folder) => join(folder, path));
}

const PROGRAMS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    // The shell has no window frame to draw, which saves a third of a test's work.
    names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    places: [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...inProgramFiles('Google/Chrome/Application/chrome.exe'),
      ...inProgramFiles('Microsoft/Edge/Application/msedge.exe'),
    ],
    debian: 'chromium-headless-shell',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', ...inProgramFiles('Mozilla Firefox/firefox.exe')],
    debian: 'firefox-esr',
  },
  coturn: { setting: 'TURNSERVER_PATH', names: ['turnserver'], places: [], debian: 'coturn' },
  webkit: { setting: 'WEBKIT_DRIVER_PATH', names: ['WebKitWebDriver'], places: [], debian: 'webkit2gtk-driver' },
  xvfb: { setting: 'XVFB_PATH', names: ['Xvfb'], places: [], debian: 'xvfb' },
  caddy: { setting: 'CADDY_PATH', names: ['caddy'], places: [], debian: 'caddy' },
  openssl: { setting: 'OPENSSL_PATH', names: ['openssl'], places: [], debian: 'openssl' },
  setpriv: { setting: 'SETPRIV_PATH', names: ['setpriv'], places: [], debian: 'util-linux' },
  git: { setting: 'GIT_PATH', names: ['git', 'git.exe'], places: [], debian: 'git' },
  tc: { setting: 'TC_PATH', names: ['tc'], places: [], debian: 'iproute2' },
  ip: { setting: 'IP_PATH', names: ['ip'], places: [], debian: 'iproute2' },
  nft: { setting: 'NFT_PATH', names: ['nft'], places: [], debian: 'nftables' },
};

const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/bin',
  '/usr/sbin',
  '/sbin',
  '/usr/local/bin',
  '/opt/homebrew/bin',
];

function onPath(name) {
  return FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function findProgram(program) {
  const { setting, names, places } = PROGRAMS[program];
  const set = process.env[setting];
  if (set && !existsSync(set)) throw new Error(`${setting} names ${set}, which does not exist.`);
  return set ?? [...names.map(onPath), ...places].find((path) => path && existsSync(path));
}

// Debian starts a package's services unless policy-rc.d forbids it, and starts them at boot unless they are disabled.
const INSTALL = `
  set -e
  if [ ! -e /usr/sbin/policy-rc.d ]; then
    trap 'rm -f /usr/sbin/policy-rc.d' EXIT
    printf '#!/bin/sh\\nexit 101\\n' > /usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" > /dev/null
  for service in coturn caddy; do
    case " $* " in *" $service "*)
      systemctl disable $service 2> /dev/null || rm -f /etc/rc?.d/S??$service /etc/systemd/system/*.wants/$service.service ;;
    esac
  done
`;

/** With no terminal there is nobody to ask, and so no `sudo`. */
async function mayUseSudo(packages) {
  if (!process.stdin.isTTY || !onPath('sudo')) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`The tests need ${packages.join(', ')}. Install with sudo apt-get? [y/N] `);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Installs what is missing with apt, as root or after asking. Otherwise it says how, and exits. */
export async function requirePrograms(wanted) {
  const missing = () => wanted.filter((program) => !findProgram(program)).map((program) => PROGRAMS[program]);
  const packages = missing().map(({ debian }) => debian);
  if (packages.length === 0) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo'];
  if (onPath('apt-get') && (asRoot.length === 0 || (await mayUseSudo(packages)))) {
    console.log(`Installing ${packages.join(', ')} with apt-get. No service is started.`);
    const [command, ...rest] = [...asRoot, 'sh', '-c', INSTALL, 'install', ...packages];
    spawnSync(command, rest, { stdio: 'inherit', timeout: 600_000 });
  }
  if (missing().length === 0) return;
  console.error('Some programs are missing and could not be installed. Install each, or give its path in a setting:');
  for (const { names, setting, debian } of missing())
    console.error(`  ${names[0]}: "apt-get install ${debian}" on Debian, or set ${setting}`);
  process.exit(1);
}
