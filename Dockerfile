# The full image has the C compiler that the referee is compiled with.
FROM python:3.11 AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY competition competition
COPY languages languages
COPY notation notation
COPY paper paper
COPY referee referee
COPY schemas schemas
COPY service service
RUN python -m venv /opt/cardref \
    && HATCH_BUILD_HOOKS_ENABLE=1 /opt/cardref/bin/pip install --no-cache-dir --constraint constraints.txt '.[photos]' \
    && mkdir /opt/cardref/data

FROM python:3.11-slim
COPY --from=build /opt/cardref /opt/cardref
# Leagues would go with the container, so they are off until CARDREF_DATA names a volume, such as
# one at /data, or CARDREF_DATABASE_URL is set.
COPY --from=build --chown=10001:10001 /opt/cardref/data /data
ENV CARDREF_USUAL_DATA=no PORT=8000 PATH="/opt/cardref/bin:$PATH"
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=3s --start-period=10s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('PORT') or 8000), timeout=2); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["sh", "-c", "exec cardref serve --host 0.0.0.0 --port \"${PORT:-8000}\" \"$@\"", "cardref"]
