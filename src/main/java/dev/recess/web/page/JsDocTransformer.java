package dev.recess.web.page;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Sends a script without its JSDoc, which is over a quarter of its compressed size. Every line keeps its number. */
final class JsDocTransformer implements ResourceTransformer {

    /** Only a comment that has its lines to itself. */
    private static final Pattern JSDOC = Pattern.compile("(?m)^ *+/\\*\\*[^*]*+(?:\\*(?!/)[^*]*+)*+\\*/$");

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        Resource served = String.valueOf(file.getFilename()).endsWith(".js")
                ? new TransformedResource(
                        file,
                        bare(file.getContentAsString(StandardCharsets.UTF_8)).getBytes(StandardCharsets.UTF_8))
                : file;
        return chain.transform(request, served);
    }

    static String bare(String script) {
        return JSDOC.matcher(script)
                .replaceAll(comment -> "\n".repeat((int) comment.group().lines().count() - 1));
    }
}
