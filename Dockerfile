FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY solver solver
COPY migrations migrations
COPY data data
RUN python -m venv /opt/tilewise
RUN /opt/tilewise/bin/pip install --quiet --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 tilewise && install -d -o tilewise /var/lib/tilewise
COPY --from=build /opt/tilewise /opt/tilewise
ENV TILEWISE_DATABASE=/var/lib/tilewise/tilewise.db
USER 10001
WORKDIR /var/lib/tilewise
VOLUME /var/lib/tilewise
ENTRYPOINT ["/opt/tilewise/bin/tilewise"]
CMD ["run"]
