# Python 3.13 is Pyodide's own version, so the browser's bytecode is compiled natively.
FROM python:3.13-slim AS build

RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN scripts/package /dist \
    && uv export --quiet --frozen --no-dev --no-emit-project --no-hashes -o /dist/locked.txt \
    && uv venv /app \
    && uv pip install --python /app --compile-bytecode --link-mode copy \
        --constraint /dist/locked.txt /dist/*.whl

FROM python:3.13-slim

RUN useradd --create-home ludo && install -d -o ludo -g ludo /data
COPY --from=build /app /app
USER ludo
ENV PATH=/app/bin:$PATH GHANA_LUDO_DATA_DIR=/data

VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["ghana-ludo", "serve"]
