package dev.recess.web.proxy;

import dev.recess.room.Role;

/**
 * A controller parameter for making the links that people pass on.
 *
 * @param value where the home page is, without a trailing slash
 */
public record BaseUrl(String value) {

    public String joinLink(String code) {
        return value + "/r/" + code;
    }

    /** Secrets go in the fragment, which a browser never sends to a server or its logs. */
    public String seatLink(String code, String seatCode) {
        return joinLink(code) + "#seat=" + seatCode;
    }

    public String familyLink(String key) {
        return value + "/family#key=" + key;
    }

    public String privateLink(Role role, String key) {
        String page = switch (role) {
            case HOST -> "/class";
            case DISPLAY -> "/projector";
            case PLAYER -> "/card";
        };
        return value + page + "#key=" + key;
    }
}
