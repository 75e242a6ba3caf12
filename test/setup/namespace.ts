import { spawnSync } from 'node:child_process';
import { findProgram } from './programs';

export const IN_NAMESPACE = process.env.DOREHAMI_NAMESPACE === '1';

/** Outside a namespace, browsers have their WebRTC taken away, unless the user has asked for the real network. */
export const HAS_WEBRTC = IN_NAMESPACE || process.env.DOREHAMI_REAL_NETWORK === '1';

/** Inside the namespace this is a LAN address, and so no secure context. */
export const LAN_HOST = IN_NAMESPACE ? '10.77.0.1' : '127.0.0.1';

// Browsers gather ICE candidates only on an interface that is up and has a default route. An IPv6 address
// would arrive a moment late, and Chromium drops its requests when the network changes.
const ENTER = `
  ip="$1"; shift
  "$ip" link set lo up
  "$ip" link add lan0 type veth peer name lan1
  "$ip" address add 10.77.0.1/24 dev lan0
  "$ip" link set lan0 addrgenmode none up
  "$ip" link set lan1 addrgenmode none up
  "$ip" route add default dev lan0
  DOREHAMI_NAMESPACE=1 exec "$@"
`;

function wrapped(command) {
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  return ['--net', ...asRoot, 'sh', '-ec', ENTER, 'enter', findProgram('ip'), ...command];
}

export const NO_NAMESPACE = `WebRTC and hostile networks are tested in network namespaces, and none can be made here.
That takes Linux, as root or with unprivileged user namespaces allowed; a container needs NET_ADMIN and SYS_ADMIN.`;

export function canIsolate() {
  return (
    process.platform === 'linux' &&
    findProgram('ip') !== undefined &&
    spawnSync('unshare', wrapped(['true'])).status === 0
  );
}

/** The tags of the browser tests that can't run here, as a pattern. */
export function tagsLeftOut() {
  if (canIsolate()) return undefined;
  return process.env.DOREHAMI_REAL_NETWORK === '1' ? '@namespace' : '@namespace|@webrtc';
}

/** Runs a command, where it can in a network namespace that reaches nothing outside itself, and gives its exit status. */
export function runIsolated(command) {
  const [program, ...rest] = canIsolate() ? ['unshare', ...wrapped(command)] : command;
  return spawnSync(program, rest, { stdio: 'inherit' }).status ?? 1;
}
