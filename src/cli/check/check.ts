import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Config, parseConfig } from '../../net/config';
import { encodingOf } from '../../records/saved-game';
import { systemReason, UsageError, userDirectory } from '../failure';
import { type Finding, type Trial, unreachable } from './finding';
import { checkIce } from './ice';
import { checkBroker, checkRelay } from './sockets';

const MOST_BYTES = 64 * 1024;
/** Stands for the site's own host where none is given. The name is reserved, and is never looked up. */
const NO_SITE = 'site.invalid';
const KINDS = { broker: 'The broker', relay: 'The relay', ice: 'The ICE server' };

async function readConfig(file: string, site: string | undefined): Promise<Config> {
  const data =
    file.trim() === '{}'
      ? Buffer.from(file)
      : await buffer(createReadStream(resolve(userDirectory(), file), { end: MOST_BYTES })).catch((error: unknown) => {
          throw new UsageError(`cannot read ${file}: ${systemReason(error)}`);
        });
  if (data.length > MOST_BYTES) throw new UsageError(`${file} is over the limit of 64 KB`);
  if (site !== undefined && !/^https?:\/\//.test(site))
    throw new UsageError('--site must begin with http:// or https://');
  if (site !== undefined && !URL.canParse(site)) throw new UsageError('--site is not an address');
  const config = parseConfig(new TextDecoder(encodingOf(data)).decode(data), new URL(site ?? `https://${NO_SITE}`));
  if ('fault' in config) throw new UsageError(`${file} has a mistake in its ${config.fault}`);
  if (JSON.stringify(config).includes(NO_SITE))
    throw new UsageError(`${file} names a broker or relay on the site's own host; give the site's address with --site`);
  return config;
}

/** What players would meet, given which parts work. */
function upshotOf(findings: readonly Finding[]): string {
  const works = (kind: Finding['kind']): boolean => findings.some((one) => one.kind === kind && one.ok);
  if (!works('broker') && !works('relay')) return 'Nobody could play online: neither the broker nor any relay works.';
  if (!works('relay'))
    return 'Players could link directly, but those whose networks block that could not play: no relay works.';
  if (!works('broker')) return 'Everybody would play by relay, which is slower: the broker does not work.';
  if (!works('ice')) return 'Players on different networks would mostly play by relay: no STUN or TURN server works.';
  return findings.every(({ ok }) => ok) ? 'Everything works.' : 'Tables would work, on the parts that do.';
}

export async function check(file: string, { site, json }: { site?: string; json?: boolean }): Promise<void> {
  const { broker, relays, rtc } = await readConfig(file, site);
  const find = async (kind: Finding['kind'], target: string, verdict: Promise<Trial>): Promise<Finding> => ({
    kind,
    target,
    ...(await verdict.catch(unreachable)),
  });
  const findings = await Promise.all([
    find('broker', `${broker.host}:${broker.port}${broker.path}`, checkBroker(broker)),
    ...relays.map((url) => find('relay', url, checkRelay(url))),
    ...(rtc.iceServers ?? []).flatMap(({ urls, username, credential }) =>
      [urls].flat().map((url) => find('ice', url, checkIce(url, username, credential))),
    ),
  ]);
  const [ok, summary] = [findings.every((one) => one.ok), upshotOf(findings)];
  const lines = findings.map(
    ({ kind, target, ...one }) =>
      `${KINDS[kind]} ${target} ${one.ok ? 'works' : 'fails'}${one.notes.length > 0 ? `${one.ok ? ', but' : ':'} ${one.notes.join('; ')}` : ''}.`,
  );
  console.log(json ? JSON.stringify({ ok, summary, findings }) : [...lines, summary].join('\n'));
  process.exitCode = ok ? 0 : 1;
}
