package dev.recess.browser;

import java.util.List;

/** The sizes that every page has to suit. */
public record Screen(String name, int width, int height) {

    static final Screen PHONE = new Screen("phone", 360, 640);

    public static final List<Screen> ALL = List.of(
            PHONE,
            new Screen("sideways", 640, 360),
            new Screen("tablet", 1024, 768),
            new Screen("projector", 1920, 1080));
}
