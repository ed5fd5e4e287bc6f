package dev.recess;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/**
 * The container's health check, since a JRE image need not have curl. It loads nothing but a socket, so that it can run
 * often, and exits with 0 if the server beside it is healthy. Its argument is the file that {@link HealthAddress} writes.
 */
public final class HealthProbe {

    private static final int PATIENCE_MILLIS = 4_000;
    private static final String HEALTHY = "HTTP/1.1 200";
    private static final Integer DNS_NAME = 2;
    private static final Integer IP_ADDRESS = 7;

    private HealthProbe() {}

    public static void main(String[] args) {
        System.exit(healthy(Path.of(args[0])) ? 0 : 1);
    }

    static boolean healthy(Path addressFile) {
        try {
            URI url = URI.create(Files.readString(addressFile));
            try (Socket socket = new Socket(url.getHost(), url.getPort())) {
                socket.setSoTimeout(PATIENCE_MILLIS);
                return switch (url.getScheme()) {
                    case "http" -> answersHealthy(socket, url.getHost(), url);
                    case "https" -> answersHealthyOverTls(socket, url);
                    default -> true;
                };
            }
        } catch (IOException | GeneralSecurityException failure) {
            System.err.println(failure);
            return false;
        }
    }

    private static boolean answersHealthy(Socket socket, String host, URI url) throws IOException {
        String request = "GET " + url.getRawPath() + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
        return new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).startsWith(HEALTHY);
    }

    private static boolean answersHealthyOverTls(Socket socket, URI url) throws IOException, GeneralSecurityException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, new TrustManager[] {new AnyCertificate()}, null);
        try (SSLSocket tls =
                (SSLSocket) context.getSocketFactory().createSocket(socket, url.getHost(), url.getPort(), true)) {
            return answersHealthy(tls, hostIn((X509Certificate) tls.getSession().getPeerCertificates()[0]), url);
        }
    }

    /** Jetty refuses a request for a host that its certificate does not name. */
    private static String hostIn(X509Certificate certificate) throws GeneralSecurityException {
        Collection<List<?>> names = Objects.requireNonNullElse(certificate.getSubjectAlternativeNames(), List.of());
        return names.stream()
                .filter(name -> name.get(0).equals(DNS_NAME) || name.get(0).equals(IP_ADDRESS))
                .map(name -> name.get(1).toString())
                .map(name -> name.contains(":") ? "[" + name + "]" : name)
                .findFirst()
                .orElseGet(() -> certificate.getSubjectX500Principal().getName().replaceFirst(".*CN=([^,]*).*", "$1"))
                .replace("*", "health");
    }

    /** The probe sends no secret, and asks only the server in its own container, whose certificate may be self-signed. */
    private static final class AnyCertificate implements X509TrustManager {

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String authType) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String authType) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
