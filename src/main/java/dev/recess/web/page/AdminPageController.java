package dev.recess.web.page;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** The operator's page. It holds nothing of the server's: its script fetches that with the token. */
@Controller
class AdminPageController {

    private final boolean open;

    AdminPageController(@Value("${recess.operator-token:}") String token) {
        this.open = !token.isBlank();
    }

    @GetMapping("/admin")
    ModelAndView page() {
        return open ? new ModelAndView("admin") : new ModelAndView("admin-closed", HttpStatus.NOT_FOUND);
    }
}
