# Any JDK 25 image builds this, and the JRE of the same release runs it. Nothing else is used but a POSIX shell's tools.
ARG BUILD_IMAGE=docker.io/library/eclipse-temurin:25-jdk
ARG RUN_IMAGE=docker.io/library/eclipse-temurin:25-jre

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
ARG MAVEN_ARGS
# Unpacked, because the JVM can cache classes from plain jars only.
RUN ./mvnw -B -q -Dmaven.test.skip=true package \
 && java -Djarmode=tools -jar target/recess.jar extract --destination /app
# SQLite's driver would unpack its native library at each start, into a temporary folder that may forbid running it.
RUN library=org/sqlite/native/$(java -cp '/app/lib/*' org.sqlite.util.OSInfo)/libsqlitejdbc.so \
 && jar -xf /app/lib/sqlite-jdbc-*.jar "$library" \
 && mv "$library" /app/lib/

FROM ${RUN_IMAGE}
WORKDIR /app
COPY --from=build /app/lib lib
COPY --from=build /app/recess.jar ./
COPY src/container/ ./
# One trial start records the classes that the server loads, which more than halves every later start.
# Any user id may write to a new volume.
RUN chmod -R a+rX /app && chmod a+x start \
 && java @jvm.options -XX:AOTCacheOutput=recess.aot -Xlog:aot=error -Dspring.context.exit=onRefresh \
      -Dorg.sqlite.lib.path=/app/lib -jar recess.jar --recess.data-dir=/tmp/trial \
 && chmod a+r recess.aot && rm -rf /tmp/trial /tmp/jetty* /tmp/hsperfdata* \
 && mkdir -m 777 /data && chown 10001:10001 /data

USER 10001:10001
# The C library would otherwise keep a pool of memory for every few threads.
ENV RECESS_DATA_DIR=/data MALLOC_ARENA_MAX=2
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/app/start", "health"]
ENTRYPOINT ["/app/start"]
