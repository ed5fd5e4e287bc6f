package dev.recess.web.page;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/** The teacher's pages, and a family's. They are the same for everyone: what they show, their scripts fetch with a token. */
@Controller
class ClassPageController {

    private final boolean passcodeNeeded;

    ClassPageController(@Value("${recess.passcode:}") String passcode) {
        this.passcodeNeeded = !passcode.isBlank();
    }

    @GetMapping("/class")
    String remote(Model model) {
        model.addAttribute("passcodeNeeded", passcodeNeeded);
        return "class";
    }

    @GetMapping("/family")
    String family() {
        return "family";
    }

    @GetMapping("/projector")
    String projector() {
        return "projector";
    }

    @GetMapping("/sheets")
    String sheets() {
        return "sheets";
    }

    @GetMapping("/report")
    String report() {
        return "report";
    }
}
