package dev.recess.classroom.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One member's part in one round, from their first move of their own. */
final class Play {
    enum Outcome {
        RUNNING,
        PLAYED,
        WON
    }

    /** One word, with the member's own guesses at it. */
    static final class Word {
        final int number;
        final String text;
        final String list;
        final List<String> wrong = new ArrayList<>();
        String outcome = "unfinished";
        long at;

        Word(int number, String text, String list) {
            this.number = number;
            this.text = text;
            this.list = list;
        }

        boolean rightAtOnce() {
            return outcome.equals("solved") && wrong.isEmpty();
        }
    }

    final int lesson;
    final String member;
    final WatchedRound round;
    final List<Word> words = new ArrayList<>();
    String person;
    Outcome outcome = Outcome.RUNNING;
    int ownPoints;
    long lastMoveAt;

    Play(int lesson, String member, String person, WatchedRound round) {
        this.lesson = lesson;
        this.member = member;
        this.person = person;
        this.round = round;
    }

    /** @param table the view that the guess answered */
    void guessed(JsonNode table, String secret, String guess) {
        int number = table.at("/state/number").asInt();
        if (words.isEmpty() || words.get(words.size() - 1).number != number) {
            words.add(new Word(number, secret, table.at("/options/words").asString()));
        }
        Word word = words.get(words.size() - 1);
        word.at = lastMoveAt;
        if (guess.equals(secret)) {
            word.outcome = "solved";
            ownPoints++;
        } else {
            word.wrong.add(guess);
            word.outcome = table.at("/state/guessesLeft").asInt() == 1 ? "missed" : "unfinished";
        }
    }

    /** A word that is still being guessed is a secret. */
    Stream<Word> shownWords() {
        return words.stream().filter(word -> outcome != Outcome.RUNNING || !word.outcome.equals("unfinished"));
    }
}
