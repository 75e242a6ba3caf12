import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { Line } from '../test/browser/line';
import { Rig } from '../test/browser/rig';
import { startGame } from '../test/browser/visitor';
import { relayEvent } from '../test/net/events';
import { LAN_HOST } from '../test/setup/namespace';
import { median, sized } from './statistics';

/** Each browser is this far from the relay each way, so a round trip between two takes four times as long. */
const LEG = 25;
const SAMPLES = sized(31, 1);
const BARE_TAG = 'b'.repeat(64);

async function delayingProxy(rig, port) {
  const front = createSocket('udp4').bind(0, LAN_HOST);
  await once(front, 'listening');
  const backs = new Map();
  let open = true;
  const later = (send) => setTimeout(() => open && send(), LEG - 1);
  front.on('message', (packet, from) => {
    if (!backs.has(from.port)) {
      backs.set(
        from.port,
        createSocket('udp4').on('message', (answer) => later(() => front.send(answer, from.port, from.address))),
      );
    }
    later(() => backs.get(from.port).send(packet, port, LAN_HOST));
  });
  rig.later(() => {
    open = false;
    for (const socket of [front, ...backs.values()]) socket.close();
  });
  return front.address().port;
}

/** Notes when a bare message arrives on the table's own channel, and when the table's text changes. */
const PROBE = `
  window.now = () => performance.timeOrigin + performance.now();
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {
    window.channel = this;
    this.probed ??= this.addEventListener('message', (event) => event.data === 'bare' && window.heard?.(now())) ?? true;
    send.call(this, data);
  };
  window.expectBare = () => void (window.arrival = new Promise((resolve) => (window.heard = resolve)));
  window.expectChange = () => void (window.arrival = new Promise((resolve) => {
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(now());
    }).observe(document.querySelector('[aria-label="History"]'), options);
  }));
`;

/** Times moves of Lost Cities from a click to the other page's history. `bare` times a bare message beside each. */
async function timeMoves(url, both, bare) {
  for (const { page } of both) await page.addInitScript(PROBE);
  await startGame(url, 'lost-cities', both);
  const times = { bare: [], move: [] };
  for (let turns = 0; times.move.length < SAMPLES + 4 && turns < 400; turns++) {
    await both[0].page.waitForTimeout(350);
    if (await both[0].isOver()) for (const visitor of both) await visitor.press('result.rematch');
    for (const [from, to] of [both, both.toReversed()]) {
      const [label] = await from.moves.allTextContents();
      const click = `document.querySelector('.moves button').click()`;
      if (!label || !(await from.moves.first().isEnabled())) continue;
      if (/^(Place|Keep)/.test(label)) {
        times.bare.push(await bare(from, to));
        times.move.push(await sample(from, to, 'expectChange', click));
      } else await from.page.evaluate(click);
      break;
    }
  }
  for (const { page } of both) await page.context().close();
  const [alone, move] = [median(times.bare.slice(4)), median(times.move.slice(4))];
  return { value: move / alone, atMost: 1.5, from: `${move.toFixed(1)} ms; bare ${alone.toFixed(1)} ms` };
}

async function sample(from, to, expect, act) {
  await to.page.evaluate(`${expect}()`);
  const sent = await from.page.evaluate(`(() => { const at = now(); ${act}; return at; })()`);
  return (await to.page.evaluate('window.arrival')) - sent;
}

async function direct(rig, { url }) {
  const turn = await rig.turnServer();
  const iceServers = [{ ...turn.iceServer, urls: `turn:${LAN_HOST}:${await delayingProxy(rig, turn.port)}` }];
  const config = { broker: { path: '/broker' }, iceServers, iceTransportPolicy: 'relay' };
  const both = [await rig.visitor('Shirin', { config }), await rig.visitor('Omar', { config })];
  return timeMoves(url, both, (from, to) => sample(from, to, 'expectBare', `channel.send('bare')`));
}

/** A socket of the page's own to the relay, which hears the bare events. */
const LISTENER = `
  delete window.RTCPeerConnection;
  window.bare = new WebSocket('ws://' + location.host + '/relay');
  bare.onopen = () => bare.send(JSON.stringify(['REQ', 'bare', { '#x': ['${BARE_TAG}'] }]));
  bare.onmessage = ({ data }) => data.startsWith('["EVENT"') && window.heard?.(now());
`;

async function relayed(rig, { port }) {
  const line = await Line.to(rig, port, { roundTrip: 2 * LEG });
  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  for (const { page } of both) await page.addInitScript(LISTENER);
  const event = () => JSON.stringify(JSON.stringify(['EVENT', relayEvent(BARE_TAG, 400)]));
  return timeMoves(`http://${LAN_HOST}:${line.port}/`, both, (from, to) =>
    sample(from, to, 'expectBare', `bare.send(${event()})`),
  );
}

export async function* measure() {
  const rig = new Rig();
  try {
    const served = await rig.serve();
    yield {
      what: 'Click to the other player’s view at 100 ms round trip, over a bare message',
      ...(await direct(rig, served)),
    };
    yield { what: 'The same by relay, over a bare event through that relay', ...(await relayed(rig, served)) };
  } finally {
    await rig.close();
  }
}
