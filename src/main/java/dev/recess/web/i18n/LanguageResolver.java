package dev.recess.web.i18n;

import dev.recess.web.ApiPath;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import org.springframework.web.util.WebUtils;

/** The request's language is that of {@code Accept-Language}. For a page, the language switch's cookie comes first. */
@Component(DispatcherServlet.LOCALE_RESOLVER_BEAN_NAME)
class LanguageResolver extends AcceptHeaderLocaleResolver {

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        Cookie chosen = ApiPath.matches(request) ? null : WebUtils.getCookie(request, "language");
        return Texts.language(
                chosen != null && Texts.LANGUAGES.contains(chosen.getValue())
                        ? chosen.getValue()
                        : request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }
}
