import { cardTexts } from './card-texts.en';

export const en = {
  ...cardTexts,
  'type.music': 'Music',
  'type.acrobat': 'Acrobat',
  'type.animals': 'Animals',
  'symbol.star': '{count} {count|star|stars}',
  'symbol.heart': '{count} {count|heart|hearts}',
  'symbol.circle': '{count} {count|circle|circles}',
  'symbols.star': 'stars',
  'symbols.heart': 'hearts',
  'symbols.circle': 'circles',
  'detail.show': '{type}. Shows {symbols}. Worth {value} {value|point|points}. Costs {price} {price|coin|coins}.',
  'detail.special': 'Worth {points} {points|point|points}. {text}',
  'back.any': 'a face-down card',
  'back.show': 'a {price}-coin card',

  'move.bid': 'Bid {amount}',
  'move.pass': 'Pass',
  'move.buy': 'Buy the top card for {price} {price|coin|coins}',
  'move.free-card': 'Take the top card free',
  'move.done': 'Finish buying',
  'move.perform': 'Perform {cards}',
  'move.keep': 'Take back {kept}',
  'move.discard': 'Discard {discarded}',
  'move.keep-and-discard': 'Take back {kept} and discard {discarded}',
  'move.helper': 'Play {card}',
  'move.helper-on': 'Play {card} on {name}',

  'prompt.open': 'Bid for {card}, or pass.',
  'prompt.raise': '{name} bids {amount} for {card}. Bid more, or pass.',
  'prompt.outbid': 'You can’t afford to raise. Pass, unless a helper can change that.',
  'prompt.buy': 'You may take the top show card.',
  'prompt.done': 'Play a helper if you like, then finish buying.',
  'prompt.perform': 'Secretly choose {count|a card|two cards} to perform.',
  'prompt.clear': 'Take your act back, or discard it.',
  'prompt.discard': 'Your hand is too full to take your act back.',
  'prompt.helper': 'Play your helper.',

  'event.round': 'Round {round}: {card} is up for auction, and {name} goes first.',
  'event.bid': '{name} bid {amount}.',
  'event.passed': '{name} passed.',
  'event.sold': '{name} won {card} for {amount} {amount|coin|coins}.',
  'event.unsold': 'Nobody bid, so {card} left the game.',
  'event.bought': '{name} bought a show card for {price} {price|coin|coins}.',
  'event.helper': '{name} played {card}.',
  'event.helper-on': '{name} played {card} on {target}.',
  'event.drew.shows': '{name} took a show card free.',
  'event.drew.helpers': '{name} drew a helper.',
  'event.coins': '{name} took {amount} {amount|coin|coins}.',
  'event.stole': '{name} took {amount} {amount|coin|coins} from {from}.',
  'event.points': '{name} scored {amount} {amount|point|points}.',
  'event.chosen': '{name} has chosen an act.',
  'event.performed': '{name} performed {cards}.',
  'event.judged': '{name} won the prize for {symbols}.',
  'event.judged-nobody': 'Nobody won the prize for {symbols}.',
  'event.keep': '{name} took back {kept}.',
  'event.discard': '{name} discarded {discarded}.',
  'event.keep-and-discard': '{name} took back {kept} and discarded {discarded}.',
  'event.ended': 'The last round is over, and the hands are shown.',

  'table.round': 'Round {round} of {rounds}. {name} goes first.',
  'table.foreseen': 'The next round’s special: {card}. {detail}',
  'table.block': 'Up for auction: {card}. {detail}',
  'table.bid': '{name} leads with a bid of {amount}.',
  'table.player':
    '{name}: {points} {points|point|points}, {coins} {coins|coin|coins} and {helpers} {helpers|helper|helpers}.',
  'table.shows': '{name} holds {cards}.',
  'table.specials': '{name} owns {cards}.',
  'table.passed': '{name} has passed.',
  'table.extra': '{name} adds {symbols} to this round’s act.',
  'table.stage': '{name} has {cards} on stage.',
  'table.deck': 'Buy deck: {count} {count|card|cards}. From the top, the first prices are {prices}.',
  'table.deck-empty': 'The buy deck is empty.',

  'score.bonus': '{card}: {points} + {bonus}',
  'score.symbols': 'Prizes for hearts and circles',
  'score.hand': '{count} show {count|card|cards} in hand',
  'verdict.coins': 'The points are level, so coins decide: {names} {winners|has|have} the most, with {coins}.',
  'verdict.shared': 'Points and coins are both level, so the win is shared.',

  'gallery.helpers': 'Helpers',
  'gallery.helpers.note': 'Twenty in all. Play one a round, on anyone’s turn.',
  'gallery.specials': 'Specials',
  'gallery.specials.note': 'One of each. Three come up for auction in a game.',

  'rules.aim': 'The aim',
  'rules.aim.body':
    'Two to five players each run a circus for three rounds. Points come from specials won at auction, from prizes won on stage, and from the show cards still in your hand at the end.',
  'rules.cards': 'Cards and coins',
  'rules.cards.body':
    'However many play, you start with five show cards, three helpers and three coins.\n- A show card has a type, a value, a price of 1 or 2 coins, and stars, hearts or circles, which may repeat. Its type matters only to specials.\n- The price is on the back, so everyone sees the prices in each hand and all through the buy deck, and nothing else about those cards.\n- You have room for a new card while you hold fewer than seven show cards, counting any on stage.\n- Everyone can see how many coins you have. The bank starts with 60, makes change, and pays only what it has.\n- An empty deck stays empty.\nChance picks who goes first in round one. Later it is whoever has the fewest points from prizes and printed on specials; among equals, the next clockwise from the last first player.',
  'rules.auction': '1. The auction',
  'rules.auction.body':
    'The top card of the special deck is turned up. Clockwise from the first player, bid or pass.\n- A bid is at least 1, beats the last one, and is no more than your coins.\n- Passing puts you out of this auction. The leader is skipped.\n- You are asked even if you can’t afford to raise, since a helper may change that.\n- Coins in the leading bid can’t be spent or lost.\nWhen all the others have passed, the leader pays the bank and keeps the special. Its ability works from then on, and its points count at the end. If nobody bids, it leaves the game.',
  'rules.buy': '2. Buying',
  'rules.buy.body':
    'Clockwise from the first player, everyone with room may buy one card: the top of the buy deck, at its price. The Ringmaster’s free card is taken on this turn too, before or after the purchase.',
  'rules.perform': '3. The performance',
  'rules.perform.body':
    'Everyone secretly chooses a show card as their act. Nobody learns a choice, or even its price, until all have chosen, and no choice can be changed. Then the acts are revealed together and each symbol is judged by itself. The one player who shows the most of it, at least one, takes its prize. A tie pays nobody.\n- Stars pay 2 coins.\n- Hearts pay 3 points.\n- Circles pay 2 points.',
  'rules.clear': '4. Clearing the stage',
  'rules.clear.body':
    'Discard each card that you performed, or take it back. You may take cards back only if you then hold at most seven, helpers included, so playing helpers makes room.\nEveryone confirms this step. It is the round’s last moment for a helper.',
  'rules.helpers': 'Helpers',
  'rules.helpers.body':
    'You may play one helper a round, at any moment and on anyone’s turn, even in the middle of the auction. It is shown, takes effect and is discarded. There is no race: each can wait for a turn of your own.\n- None is played between the last choice of an act and the end of judging, nor when it would do nothing.\n- A chosen act stays in its hand until the reveal. Once anyone has chosen, no helper looks at or removes a card in any hand.\n- Second Bid needs another player to lead, and you to be still in with that many coins. On your turn it is your bid; otherwise the turn stays where it was. The former leader is still in.\n- Extra Purchase may be played until your buying turn ends, if you have the room and the coins for one more card. You buy the card on that turn.\n- Double Act is played before you choose, and the symbols of both cards count.\n- Encore is played while you hold more than seven cards in all.\n- Only the Caravanserai draws new helpers.',
  'rules.end': 'The end and the score',
  'rules.end.body':
    'After round three the hands are shown. Add up:\n- your specials, with their bonuses;\n- your prizes for hearts and circles;\n- the values of the show cards in your hand.\nPerforming a card scores nothing by itself, and nor do coins. The most points win. A tie goes to the player with more coins, and is otherwise shared.',
};

export type Key = keyof typeof en;
