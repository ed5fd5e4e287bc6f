package dev.recess.web.page;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Sends a stylesheet with its imports in place, since on a slow link each would cost a round trip. */
final class CssImportTransformer implements ResourceTransformer {

    /** URLs are not rewritten, so a file that is imported from another folder may hold no relative one. */
    private static final Pattern IMPORT = Pattern.compile("(?m)^@import \"([\\w./-]+\\.css)\";");

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        Resource served = String.valueOf(file.getFilename()).endsWith(".css")
                ? new TransformedResource(file, whole(file).getBytes(StandardCharsets.UTF_8))
                : file;
        return chain.transform(request, served);
    }

    private static String whole(Resource sheet) throws IOException {
        StringBuilder text = new StringBuilder();
        Matcher imports = IMPORT.matcher(sheet.getContentAsString(StandardCharsets.UTF_8));
        while (imports.find()) {
            imports.appendReplacement(text, Matcher.quoteReplacement(whole(sheet.createRelative(imports.group(1)))));
        }
        return imports.appendTail(text).toString();
    }
}
