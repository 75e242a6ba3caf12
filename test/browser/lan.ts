import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../setup/programs';

export const ROUTER = '10.78.0.1';

async function namespace(rig) {
  const { pid } = await rig.start('unshare', ['--net', 'sh', '-c', 'echo made; exec sleep 600'], /made/);
  const enter = `--net=/proc/${pid}/ns/net`;
  const run = (program, words) =>
    execFileSync('nsenter', [enter, findProgram(program), ...words.split(' ')], { encoding: 'utf8' });
  run('ip', 'link set lo addrgenmode none up');
  return { pid, enter, run };
}

/** A router that runs `dorehami serve`, and machines on its bridge. Each is a network namespace. */
export class Lan {
  url = `http://${ROUTER}:8080/`;
  #machines = 0;

  constructor(rig, router) {
    Object.assign(this, { rig, router });
  }

  static async make(rig, command = 'lib/main.js') {
    const lan = new Lan(rig, await namespace(rig));
    lan.router.run('ip', 'link add party up type bridge');
    lan.router.run('ip', `address add ${ROUTER}/24 dev party`);
    await lan.start([process.execPath, command, 'serve'], /ready/);
    return lan;
  }

  /** Starts a program on the router. */
  start(words, ready, options) {
    return this.rig.start('nsenter', [this.router.enter, ...words], ready, options);
  }

  /** A second way in to the server. Calls to the relay wait at it while a file is `held`. */
  async gate() {
    const held = join(this.rig.folder(), 'held');
    const script = `net.createServer((caller) => caller.on('error', () => {}).once('data', async (first) => {
      caller.pause().unshift(first);
      while (first.includes('GET /relay') && fs.existsSync(process.argv[1])) await timers.promises.setTimeout(100);
      stream.pipeline(caller, net.connect(8080, '${ROUTER}'), caller, () => {});
    })).listen(8090, '${ROUTER}', () => console.log('ready'))`;
    await this.start([process.execPath, '-e', script, held], /ready/);
    return {
      via: (url) => url.replace(':8080', ':8090'),
      holdRelay: () => writeFileSync(held, ''),
      releaseRelay: () => rmSync(held),
    };
  }

  async machine() {
    const { rig, router } = this;
    const number = 2 + this.#machines++;
    const { pid, enter, run } = await namespace(rig);
    router.run('ip', `link add party${number} master party up type veth peer name eth0 netns ${pid}`);
    run('ip', `address add 10.78.0.${number}/24 dev eth0`);
    run('ip', 'link set eth0 addrgenmode none up');
    run('ip', 'route add default dev eth0');
    run('nft', 'add table inet lan; add chain inet lan in { type filter hook input priority 0; }');
    const executablePath = join(rig.folder(), 'chromium');
    const script = `#!/bin/sh\nexec nsenter ${enter} "${findProgram('chromium')}" "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    const drop = (packets) => run('nft', `add rule inet lan in ${packets} drop`);
    return {
      drop,
      mend: () => run('nft', 'flush chain inet lan in'),
      visitor: (name, options) => rig.visitor(name, { ...options, launch: { ...options?.launch, executablePath } }),
      /** Every socket that is open now hears nothing more and is told nothing, as after a move to another network. */
      strandSockets() {
        for (const protocol of ['tcp', 'udp']) {
          const lines = readFileSync(`/proc/${pid}/net/${protocol}`, 'utf8');
          const ports = [...lines.matchAll(/^ *\d+: \w{8}:(\w{4})/gm)].map(([, port]) => Number.parseInt(port, 16));
          for (const port of new Set(ports)) if (port !== 5353) drop(`${protocol} dport ${port}`);
        }
      },
      /** Slows what reaches this machine, and gives a function that tells how many bytes have since. */
      throttle(kilobits) {
        router.run('tc', `qdisc add dev party${number} root tbf rate ${kilobits}kbit burst 4kb latency 2s`);
        return () => Number(/Sent (\d+)/.exec(router.run('tc', `-s qdisc show dev party${number}`))[1]);
      },
    };
  }
}
