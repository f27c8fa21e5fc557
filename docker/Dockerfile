# Build from the top of the project: docker build -f docker/Dockerfile .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml ./
COPY db db
COPY docs/games docs/games
COPY src/main src/main
RUN mvn --batch-mode --no-transfer-progress package -Dmaven.test.skip

FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 --user-group --no-create-home turnpost \
    && install -d -o turnpost -g turnpost -m 700 /var/lib/turnpost
COPY --from=build /build/target/turnpost.jar /opt/turnpost/turnpost.jar
USER 10001
WORKDIR /var/lib/turnpost
ENV QUARKUS_HTTP_HOST=0.0.0.0 \
    TURNPOST_DATA_DIR=/var/lib/turnpost
VOLUME /var/lib/turnpost
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/opt/turnpost/turnpost.jar"]
