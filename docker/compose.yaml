name: turnpost

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://database:5432/turnpost
      QUARKUS_DATASOURCE_USERNAME: turnpost
      QUARKUS_DATASOURCE_PASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your choice}
      QUARKUS_MAILER_FROM: Turnpost <turns@turnpost.test>
      QUARKUS_MAILER_HOST: mail
      QUARKUS_MAILER_PORT: 1025
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  # Catches all mail, and shows it at http://localhost:8025.
  mail:
    image: axllent/mailpit
    ports:
      - 127.0.0.1:8025:8025
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_DB: turnpost
      POSTGRES_USER: turnpost
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, turnpost]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
