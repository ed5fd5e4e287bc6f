package dev.recess.web;

import jakarta.servlet.http.HttpServletRequest;

/** Tells the REST interface from the pages, which differ in their errors, content types and choice of language. */
public final class ApiPath {

    private ApiPath() {}

    public static boolean matches(HttpServletRequest request) {
        return request.getRequestURI().startsWith(request.getContextPath() + "/api/");
    }
}
