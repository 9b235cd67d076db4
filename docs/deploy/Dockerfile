# UNTESTED: no Docker engine has built this file.
#
#   docker build --tag mutaduel --file docs/deploy/Dockerfile .
#   docker run --publish 8080:8080 --volume mutaduel:/data --stop-timeout 20 mutaduel
#
# The host's kernel must have Landlock. `docker run mutaduel doctor` tells.

FROM node:22-bookworm-slim AS frontend
WORKDIR /frontend
COPY frontend .
RUN npm ci --omit=dev --ignore-scripts && npm run build

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
COPY --from=frontend /frontend/dist /dist
RUN MUTADUEL_FRONTEND=/dist cargo install --locked --path . --root /out

# Rust needs rustc and a linker at run time, analyses need Cargo and git, and Java needs the other packages.
FROM rust:1.95-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends git \
        default-jdk-headless junit4 junit5 libassertj-core-java libhamcrest-java libmockito-java \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home mutaduel && install -d -o mutaduel /data
COPY --from=build /out/bin/mutaduel /usr/local/bin/
USER mutaduel
ENV MUTADUEL_DATA=/data MUTADUEL_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["mutaduel"]
CMD ["serve"]
