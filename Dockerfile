# Python 3.13 is Pyodide's own version, so the browser's bytecode is compiled natively.
FROM python:3.13-slim

RUN pip install --no-cache-dir uv \
    && useradd --create-home ludo \
    && install -d -o ludo -g ludo /app /cache /data
USER ludo
WORKDIR /app
ENV PATH=/app/.venv/bin:$PATH \
    GHANA_LUDO_CACHE_DIR=/cache \
    GHANA_LUDO_DATA_DIR=/data \
    UV_COMPILE_BYTECODE=1 \
    UV_NO_CACHE=1

COPY --chown=ludo pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project

# The site is built here, so that a container starts in seconds and needs no registry.
COPY --chown=ludo . .
RUN uv sync --frozen --no-dev \
    && python -m ghana_ludo.build.site \
    && rm -rf /home/ludo/.npm

VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["ghana-ludo", "serve"]
