package dev.recess.web.i18n;

import dev.recess.base.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.springframework.context.support.AbstractMessageSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.stereotype.Component;

/**
 * Every text for people, from {@code messages/TOPIC[_LANGUAGE].properties}. The files are found rather than listed, so
 * that a new game brings its own, and a whole language can be handed to the browser.
 */
@Component("messageSource")
public final class Texts extends AbstractMessageSource {

    /** English comes first, and fills in for whatever another language lacks. */
    public static final List<String> LANGUAGES = List.of("en", "es", "fr", "de");

    private final Map<String, Map<String, String>> byLanguage = new HashMap<>();

    public Texts() throws IOException {
        Resource[] files = new PathMatchingResourcePatternResolver().getResources("classpath:messages/*.properties");
        Map<String, String> english = read(files, "[a-z-]+");
        for (String language : LANGUAGES) {
            Map<String, String> texts = new HashMap<>(english);
            texts.putAll(read(files, "[a-z-]+_" + language));
            byLanguage.put(language, Map.copyOf(texts));
        }
    }

    /** The best of {@link #LANGUAGES} for an {@code Accept-Language} header. */
    public static Locale language(@Nullable String accepted) {
        try {
            String tag = accepted == null ? null : Locale.lookupTag(Locale.LanguageRange.parse(accepted), LANGUAGES);
            return tag == null ? Locale.ENGLISH : Locale.forLanguageTag(tag);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Locale.ENGLISH;
        }
    }

    public Map<String, String> all(Locale locale) {
        return Objects.requireNonNull(byLanguage.getOrDefault(locale.getLanguage(), byLanguage.get("en")));
    }

    public String say(Locale locale, String key, Object... arguments) {
        return getMessage(key, arguments, locale);
    }

    public String say(Locale locale, Refusal refusal) {
        return say(locale, refusal.key(), refusal.arguments().toArray());
    }

    @Override
    protected @Nullable String resolveCodeWithoutArguments(String key, Locale locale) {
        return all(locale).get(key);
    }

    @Override
    protected @Nullable MessageFormat resolveCode(String key, Locale locale) {
        String text = all(locale).get(key);
        return text == null ? null : new MessageFormat(text.replace("'", "''"), locale);
    }

    private static Map<String, String> read(Resource[] files, String namePattern) throws IOException {
        Map<String, String> texts = new HashMap<>();
        for (Resource file : files) {
            if (String.valueOf(file.getFilename()).matches(namePattern + "\\.properties")) {
                Properties entries =
                        PropertiesLoaderUtils.loadProperties(new EncodedResource(file, StandardCharsets.UTF_8));
                entries.forEach((key, text) -> texts.put((String) key, (String) text));
            }
        }
        return texts;
    }
}
