# From the repository's root: docker build --file deploy/Dockerfile --tag tickseal-server .
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin tickseal-server

FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home tickseal && install -d -o tickseal /data
COPY --from=build /src/target/release/tickseal-server /usr/local/bin/
USER 10001
ENV TICKSEAL_LISTEN=0.0.0.0:4433 TICKSEAL_ADMIN=0.0.0.0:9433 TICKSEAL_DATA=/data
VOLUME /data
EXPOSE 4433/udp 4434/udp 8080/tcp 9433/tcp
ENTRYPOINT ["tickseal-server"]
CMD ["serve", "--json"]
