FROM python:3.13-slim AS build
# The compiler is for the engine, and stays in this stage.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev && pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/dominion UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 dominion && install -d -o dominion -m 700 /data
COPY --from=build /opt/dominion /opt/dominion
ENV PATH=/opt/dominion/bin:$PATH DOMINION_DATA_DIR=/data PYTHONUNBUFFERED=1
USER dominion
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["dominion", "serve", "--host", "0.0.0.0"]
