import { cardTexts } from './card-texts.en';

export const en = {
  ...cardTexts,

  'card.hidden': 'a face-down card',
  'detail.minion': '{faction} minion, power {power}.',
  'detail.action': '{faction} action.',
  'detail.base': 'Base worth {points}, with a capacity of {capacity}.',
  'minion.owned': '{name}’s {card} (power {power})',
  'minion.shielded': '{minion}, shielded',
  'minion.with': '{minion} with {actions}',
  'minion.at': '{minion} at {base}',
  'action.owned': '{name}’s {card}',
  'gallery.bases': 'Bases',

  'move.pick': 'Pick {faction}',
  'move.play': 'Play {card}',
  'move.play-on': 'Play {card} on {target}',
  'move.end': 'End your turn',
  'move.destroy': 'Destroy {minion}',
  'move.move': 'Move {minion}',
  'move.power': 'Give {amount} power to {minion}',
  'move.to-hand': 'Return {minion}',
  'move.control': 'Take control of {minion}',
  'move.move-to': 'Move {card} to {base}',
  'move.base': 'Give {base} {changes}',
  'move.recover': 'Take back {card}',
  'move.skip': 'Don’t use {card}',
  'change.capacity': '{amount} capacity',
  'change.points': '{amount} {count|point|points}',

  'prompt.first-faction': 'Pick your first faction.',
  'prompt.second-faction': 'Pick your second faction.',
  'prompt.play': 'Play a minion or an action.',
  'prompt.extra-minion': 'Play an extra minion, or end your turn.',
  'prompt.extra-action': 'Play an extra action, or end your turn.',
  'prompt.extra-either': 'Play an extra minion or action, or end your turn.',
  'prompt.end': 'You have nothing more to play. End your turn.',
  'prompt.destroy': '{card}: choose a minion to destroy.',
  'prompt.move': '{card}: choose a minion to move.',
  'prompt.power': '{card}: choose a minion to get {amount} power.',
  'prompt.to-hand': '{card}: choose a minion to return to its owner’s hand.',
  'prompt.control': '{card}: choose a minion to take control of.',
  'prompt.move-to': '{card}: choose a base for {minion}.',
  'prompt.base': '{card}: choose a base to get {changes}.',
  'prompt.recover': '{card}: choose a card from your discard pile.',

  'event.picked': '{name} picked {faction}.',
  'event.turn': '{name}’s turn.',
  'event.drew': '{name} drew {count} {count|card|cards}.',
  'event.reshuffled': '{name} shuffled their discard pile into a new deck.',
  'event.played': '{name} played {card}.',
  'event.played-on': '{name} played {card} on {target}.',
  'event.triggered': '{card} took effect.',
  'event.destroyed': '{name}’s {card} was destroyed.',
  'event.returned': '{card} went back to {name}’s hand.',
  'event.moved': '{name}’s {card} moved to {base}.',
  'event.power': '{name}’s {card} got {amount} power.',
  'event.controlled': '{name} took control of {card}.',
  'event.recovered': '{name} took {card} back from the discard pile.',
  'event.base-changed': '{base} got {changes}.',
  'event.captured': '{base} was captured: {awards}.',
  'event.captured-for-nothing': '{base} was captured, and nobody scored.',
  'event.award': '{name} scored {points}',
  'event.new-base': '{base} was turned up.',
  'event.ended': 'The game is over.',

  'table.captures': '{count} of {total} bases captured.',
  'table.free': 'Factions to pick from: {factions}.',
  'table.picked': '{name} has picked {factions}.',
  'table.player':
    '{name} ({factions}): {points} {points|point|points}, {hand} {hand|card|cards} in hand, {deck} in the deck.',
  'table.discard': '{name}’s discard pile: {cards}.',
  'table.base': '{base}: worth {points}, with {count} of {capacity} places filled.',
  'table.actions': 'On {base}: {actions}.',
  'table.standing': '{name} has power {power} at {base} and would score {award}: {minions}.',
  'table.used': 'Actions used this turn: {cards}.',

  'score.capture': '{base}: {place} with power\u00a0{power}',
  'score.none': 'No minion at any capture',
  'place.0': 'first',
  'place.1': 'second',
  'place.2': 'third',
  'place.3': 'fourth',
  'verdict.tie-break': 'Level on points: {name} wins with the most minions on the table ({count}).',
  'verdict.shared': '{names} are level on points and on minions on the table, and share the win.',
  'verdict.turns': 'The game ended because everyone had had {count} turns.',

  'option.extra-minion': 'The extra minion',
  'option.extra-minion.always': 'Always allowed',
  'option.extra-minion.granted': 'Only when a card grants it',

  'rules.aim': 'The aim',
  'rules.aim.body':
    'Two to four players send minions to bases. A base is captured when it fills up, and pays the players with the most power there. It is the number of minions that fills a base, not their power, so the game turns on when a base fills and who fills it.',
  'rules.setup': 'Setting up',
  'rules.setup.body':
    'There are eight factions of 20 cards, minions and actions, and 20 bases. A base has a capacity of 7 to 11 minions, and is worth that many points or up to 2 more.\n- Chance decides who picks a faction first. Picks go round the table and back again, so that everyone has two. No faction is picked twice.\n- Your two factions are shuffled into your own deck of 40, and you draw five cards.\n- One more base than there are players is turned up.\n- Whoever picked first takes the first turn, and play goes clockwise.',
  'rules.turn': 'Your turn',
  'rules.turn.body':
    '- Draw two cards. This comes first, on your first turn too.\n- Play one card: a minion onto a base, or an action. You must, unless your hand is empty. An action can always be played, and does as much as it can.\n- Then you may play one extra minion.\nOnly cards grant more draws or plays. A granted play is yours to use or not, later in the same turn and after any capture. A turn has ten plays at most.\nThere is no limit to your hand. When you must draw from an empty deck, your discard pile is shuffled into a new one. If that is empty too, you draw nothing.',
  'rules.capture': 'Capturing a base',
  'rules.capture.body':
    'A base is captured as soon as it holds as many minions as its capacity, counting everyone’s, even in the middle of a turn.\n- Players with a minion there are ranked by their total power there. A minion of power 0 still earns a place.\n- First scores the base’s points, second half and third a quarter, rounded down. Fourth scores nothing.\n- Tied players all score the higher place, and the places that they fill are skipped. Powers of 7, 7 and 3 on a 9-point base score 9, 9 and 2.\n- Every minion there is shuffled back into its owner’s deck. Actions on the base or on its minions are discarded.\n- A new base takes the place and the turn goes on. You may play on the new base at once.',
  'rules.full': 'When a base is full',
  'rules.full.body':
    '- The card that filled a base finishes its effect first. If the base is then no longer full, it stands.\n- No minion can be played or moved onto a full base.\n- A base is also full when its capacity falls to its number of minions, or below. Capacity is never less than 1.\n- Bases that fill together are captured from left to right, and each is checked again first.',
  'rules.cards': 'Reading the cards',
  'rules.cards.body':
    'Where a card disagrees with these rules, the card wins.\n- “Here” is the card’s base. “You” is whoever controls the card; on a base, it is any player. A rival minion is one that another player controls.\n- A plain instruction happens once, as you play the card. Unless it says otherwise, a change to a minion’s power lasts until the minion leaves the table, and a change to a base until it is captured.\n- Changes to power are added up, and a total below 0 counts as 0. The same goes for a base’s points.\n- A shielded minion can’t be chosen or changed by a rival’s cards, or by a base that a rival is using.\n- A destroyed minion goes face up to its owner’s discard pile. A used action follows at the end of the turn.\n- A lasting action says when it ends. One on a minion moves with it, and goes to its own owner’s discard pile when the minion leaves the table.\n- A minion scores for whoever controls it, and always goes back to its owner.',
  'rules.triggers': 'Cards that wait for something',
  'rules.triggers.body':
    '- Text that starts with “after” or “at” is triggered. It waits for the card being played to finish and for any capture that this causes, and then happens even if its own card has left the table.\n- When several cards are triggered together, the one that has been on the table longest goes first.\n- A card is triggered at most once for each play, each capture, and each start or end of a turn.\n- At the start of your turn, your actions that last until then end, you draw, any full base is captured, and then triggered text happens.',
  'rules.end': 'The end',
  'rules.end.body':
    'The game ends at once when as many bases have been captured as were turned up at the start: 3, 4 or 5. Another base that is full at that moment doesn’t score. The game also ends when everyone has had 50 turns.\nThe most points win. A tie goes to the player with the most minions on the table, counted after the last capture’s minions have left. If that is level too, the win is shared.',
  'rules.options': 'Table option',
  'rules.options.body':
    '- The extra minion: allowed on every turn, or only when a card grants it. The second makes a game about twice as long.',
};

export type Key = keyof typeof en;
