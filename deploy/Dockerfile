# From the repository's root: docker build -f deploy/Dockerfile -t dicehall .
# Any base with python3 (3.11 or later), its venv module and glibc will do.
ARG BASE=python:3.11-slim

FROM $BASE AS build
WORKDIR /source
COPY constraints.txt pyproject.toml README.md ./
COPY engine engine
COPY service service
COPY clients/javascript clients/javascript
RUN python3 -m venv /opt/dicehall \
    && /opt/dicehall/bin/pip install --no-cache-dir -c constraints.txt .

FROM $BASE
COPY --from=build /opt/dicehall /opt/dicehall
RUN install -d -m 700 -o 10001 -g 10001 /data
# Rooms and history outlive the container here: docker run -v dicehall:/data dicehall
VOLUME /data
ENV PATH=/opt/dicehall/bin:$PATH \
    DICEHALL_HOST=0.0.0.0 \
    DICEHALL_DATA_DIR=/data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=5s --start-period=15s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["dicehall"]
CMD ["serve"]
