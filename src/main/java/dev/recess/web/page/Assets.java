package dev.recess.web.page;

import dev.recess.web.i18n.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.webjars.WebJarVersionLocator;

/**
 * Scripts, styles and pictures. All live under one folder that is named for their content, so a browser may keep them
 * for ever, and modules can import each other by relative URL with no build step.
 */
@Component
final class Assets {

    /** An import or re-export at the start of a statement. {@code import()} is left out: it is meant to be lazy. */
    private static final Pattern IMPORT =
            Pattern.compile("(?m)(?:^|;)(?:import|export)\\s*(?:[\\w\\s{},*$]+from\\s*)?\"(\\.[^\"]+)\"");

    private static final String WEBJARS = "webjars/";

    private final WebJarVersionLocator webJars = new WebJarVersionLocator();
    private final Map<String, List<String>> modules = new ConcurrentHashMap<>();
    private final String folder;

    Assets(Texts texts) throws IOException {
        PathMatchingResourcePatternResolver files = new PathMatchingResourcePatternResolver();
        List<String> content = new ArrayList<>();
        for (Resource file : files.getResources("classpath:static/**/*.*")) {
            content.add(file.getFilename() + DigestUtils.md5DigestAsHex(file.getContentAsByteArray()));
        }
        for (Resource library : files.getResources("classpath*:META-INF/maven/org.webjars.npm/*/pom.properties")) {
            content.add(library.getContentAsString(StandardCharsets.UTF_8));
        }
        for (String language : Texts.LANGUAGES) {
            content.add(new TreeMap<>(texts.all(Locale.forLanguageTag(language))).toString());
        }
        content.sort(null);
        String digest = DigestUtils.md5DigestAsHex(content.toString().getBytes(StandardCharsets.UTF_8));
        folder = "assets/" + digest.substring(0, 10) + "/";
    }

    /** Such as {@code assets/3fa2c81b07/}. */
    String folder() {
        return folder;
    }

    /** A module and all that it imports, so that a page can ask for them at once instead of level by level. */
    List<String> modules(String entry) {
        return modules.computeIfAbsent(entry, path -> {
            Set<String> found = new LinkedHashSet<>();
            collect(path, found);
            return List.copyOf(found);
        });
    }

    private void collect(String path, Set<String> found) {
        Resource file = locate(path);
        if (!file.exists() || !found.add(path)) {
            return;
        }
        try {
            IMPORT.matcher(file.getContentAsString(StandardCharsets.UTF_8))
                    .results()
                    .forEach(match ->
                            collect(URI.create(path).resolve(match.group(1)).getPath(), found));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private Resource locate(String path) {
        if (!path.startsWith(WEBJARS)) {
            return new ClassPathResource("static/" + path);
        }
        String[] parts = path.substring(WEBJARS.length()).split("/", 2);
        return new ClassPathResource(String.valueOf(webJars.fullPath(parts[0], parts[1])));
    }
}
