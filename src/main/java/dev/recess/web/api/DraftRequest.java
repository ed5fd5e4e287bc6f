package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.game.WordList;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.words.Draft;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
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
    }

    static Draft toDraft(DraftRequest request) {
        List<WordList.Entry> entries = request.entries().stream()
                .map(entry -> new WordList.Entry(entry.word(), entry.hint()))
                .toList();
        return Draft.of(entries, request.language());
    }
}
