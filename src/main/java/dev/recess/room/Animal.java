package dev.recess.room;

import dev.recess.base.Named;

/** Avatars, and names for those who cannot or need not type one. None is an animal that children tease with. */
public enum Animal implements Named {
    FOX("🦊"),
    PANDA("🐼"),
    LION("🦁"),
    TIGER("🐯"),
    KOALA("🐨"),
    RABBIT("🐰"),
    CAT("🐱"),
    PUPPY("🐶"),
    BEAR("🐻"),
    FROG("🐸"),
    OWL("🦉"),
    PENGUIN("🐧"),
    TURTLE("🐢"),
    DOLPHIN("🐬"),
    OCTOPUS("🐙"),
    UNICORN("🦄"),
    BUTTERFLY("🦋"),
    BEE("🐝"),
    LADYBUG("🐞"),
    GIRAFFE("🦒"),
    ZEBRA("🦓"),
    HEDGEHOG("🦔"),
    HORSE("🐴"),
    MOUSE("🐭"),
    HAMSTER("🐹"),
    WOLF("🐺"),
    DUCK("🦆"),
    CHICK("🐥"),
    PARROT("🦜"),
    FLAMINGO("🦩"),
    SWAN("🦢"),
    EAGLE("🦅"),
    PEACOCK("🦚"),
    FISH("🐠"),
    SHARK("🦈"),
    CRAB("🦀"),
    OTTER("🦦"),
    SQUIRREL("🐿️"),
    RACCOON("🦝"),
    KANGAROO("🦘"),
    LLAMA("🦙"),
    DEER("🦌"),
    LEOPARD("🐆"),
    CROCODILE("🐊"),
    LIZARD("🦎"),
    DINOSAUR("🦕"),
    DRAGON("🐲"),
    BADGER("🦡");

    private final String emoji;

    Animal(String emoji) {
        this.emoji = emoji;
    }

    public String emoji() {
        return emoji;
    }
}
