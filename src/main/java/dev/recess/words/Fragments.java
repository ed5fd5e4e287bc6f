package dev.recess.words;

import java.util.Arrays;
import java.util.Collection;

/** A trie that finds any of its words inside a text without allocating, since it is asked about every shuffle. */
final class Fragments {

    private String letters = "";
    private Fragments[] children = {};
    private boolean endsWord;

    private Fragments() {}

    static Fragments of(Collection<String> words) {
        Fragments root = new Fragments();
        for (String word : words) {
            Fragments node = root;
            for (int place = 0; place < word.length(); place++) {
                node = node.childFor(word.charAt(place));
            }
            node.endsWord = true;
        }
        return root;
    }

    boolean anyIn(CharSequence text) {
        for (int start = 0; start < text.length(); start++) {
            Fragments node = this;
            for (int place = start; place < text.length(); place++) {
                int child = node.letters.indexOf(text.charAt(place));
                if (child < 0) {
                    break;
                }
                node = node.children[child];
                if (node.endsWord) {
                    return true;
                }
            }
        }
        return false;
    }

    private Fragments childFor(char letter) {
        if (letters.indexOf(letter) < 0) {
            letters += letter;
            children = Arrays.copyOf(children, letters.length());
            children[children.length - 1] = new Fragments();
        }
        return children[letters.indexOf(letter)];
    }
}
