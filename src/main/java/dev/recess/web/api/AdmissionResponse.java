package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.room.Role;
import dev.recess.room.view.Admission;
import dev.recess.web.proxy.BaseUrl;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A member's new token, with the links to their room. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Admission")
record AdmissionResponse(
        String room,
        String code,
        String link,
        String member,
        Role role,
        String token,

        @Schema(description = "Only on creating a class") @Nullable
        String privateLink) {

    static AdmissionResponse of(Admission admission, BaseUrl base) {
        return new AdmissionResponse(
                admission.room(),
                admission.code(),
                base.joinLink(admission.code()),
                admission.member(),
                admission.role(),
                admission.token(),
                admission.key() == null ? null : base.privateLink(Role.HOST, admission.key()));
    }

    /** Without the secrets, since Spring's debug log prints what a controller returns. */
    @Override
    public String toString() {
        return "Admission to " + room;
    }
}
