package dev.recess.games.uno;

/** Official: the top card, and its chosen colour, stay when the discard pile is shuffled into a new deck. */
final class TopCardStays extends Amendment {

    TopCardStays(Rulebook beneath) {
        super(beneath);
    }

    @Override
    public void reshuffle(MutableTable table) {
        Card top = table.discard.take();
        table.discard.moveAllTo(table.deck);
        table.deck.shuffle(table.random);
        table.discard.add(top);
    }
}
