package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.game.WordList;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.words.Draft;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words of a list that the host is editing. */
interface DraftRequest {

    @JsonProperty
    @ArraySchema(maxItems = ListLimits.ENTRIES)
    List<EntryRequest> entries();

    @JsonProperty
    @Schema(description = "A BCP 47 tag")
    String language();

    interface EntryRequest {
        @JsonProperty
        String word();

        @JsonProperty
        @Nullable
        String hint();

        @JsonProperty
        @Schema(description = "Overrules the rude-word screen for this word")
        @Nullable
        Boolean allowed();
    }

    static Draft toDraft(DraftRequest request) {
        List<EntryRequest> sent = request.entries();
        List<WordList.Entry> entries = sent.stream()
                .map(entry -> new WordList.Entry(entry.word(), entry.hint()))
                .toList();
        return Draft.of(entries, request.language())
                .allowing(IntStream.range(0, sent.size())
                        .filter(index -> Boolean.TRUE.equals(sent.get(index).allowed()))
                        .boxed()
                        .collect(Collectors.toSet()));
    }
}
