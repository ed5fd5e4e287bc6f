package dev.recess.web.page;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Draws a link to this server as a QR code. The link comes in the body, because it may hold a secret. */
@RestController
class QrController {

    private static final int LONGEST_LINK = 400;
    private static final int QUIET_ZONE = 4;

    @PostMapping("/qr")
    ResponseEntity<String> draw(InputStream body, Site site) throws IOException, WriterException {
        String link = new String(body.readNBytes(LONGEST_LINK + 1), StandardCharsets.US_ASCII);
        boolean ours = Stream.of(site.base(), site.lan()).anyMatch(base -> base != null && link.startsWith(base + "/"));
        if (!ours || link.length() > LONGEST_LINK || !link.matches("\\p{Graph}+")) {
            throw new Refusal(ErrorCode.INVALID_REQUEST);
        }
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .body(svg(Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix()));
    }

    private static String svg(ByteMatrix modules) {
        StringBuilder dark = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    dark.append("M" + (x + QUIET_ZONE) + " " + (y + QUIET_ZONE) + "h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>""".formatted(modules.getWidth() + 2 * QUIET_ZONE, dark);
    }
}
