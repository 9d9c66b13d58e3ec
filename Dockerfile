FROM debian:12 AS build
WORKDIR /linli
# The packages come first, so that a change to the sources does not fetch them again.
COPY scripts/install scripts/packages.txt scripts/
RUN scripts/install build package
COPY . .
RUN ./run package

FROM debian:12-slim
RUN --mount=from=build,source=/linli/build/package,target=/package \
    apt-get update && apt-get install --yes --no-install-recommends /package/*.deb && rm -r /var/lib/apt/lists
USER linli
ENV LINLI_HOST=0.0.0.0
VOLUME /var/lib/linli
EXPOSE 8081
ENTRYPOINT ["linli"]
CMD ["serve"]
