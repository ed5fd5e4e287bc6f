package dev.recess.web.page;

import dev.recess.game.Games;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@Controller
class PageController {

    private final Games games;
    private final boolean passcodeNeeded;

    PageController(Games games, @Value("${recess.passcode:}") String passcode) {
        this.games = games;
        this.passcodeNeeded = !passcode.isEmpty();
    }

    @GetMapping("/")
    String home(Model model) {
        model.addAttribute("passcodeNeeded", passcodeNeeded);
        return "home";
    }

    /** The same page for every code, so that a link preview takes no seat and a guesser learns nothing. */
    @GetMapping("/r/{code}")
    String join() {
        return "join";
    }

    /** Where a pupil's card leads. Its key is in the fragment. */
    @GetMapping("/card")
    String card() {
        return "card";
    }

    @GetMapping("/room/{room}")
    String room() {
        return "room";
    }

    @GetMapping("/rules/{game}")
    @Nullable
    String rules(@PathVariable String game, Model model, HttpServletResponse response) throws IOException {
        if (!games.ids().contains(game)) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return null;
        }
        model.addAttribute("game", game);
        return "rules";
    }

    @GetMapping("/check")
    String check() {
        return "check";
    }
}
