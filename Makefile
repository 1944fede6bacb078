PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
WEB := service/dicehall/web
VENDOR := $(WEB)/play/vendor
PRETTY := load/peers/*.js clients/javascript/generate.js clients/javascript/api.d.ts clients/javascript/src/*.js \
	'$(WEB)/play/**/*.{js,ts}' '$(WEB)/**/*.css' '!$(VENDOR)/**'

.PHONY: run test test-slow oldest lint lint-js format openapi client client-js vendor tables faults load bench compare wheel image

# Options go in ARGS: make run ARGS="--port 9000"
run: .venv/.service
	exec $(BIN)/dicehall serve $(ARGS)

# There are more workers than cores, because many tests wait for a clock.
PYTEST := $(BIN)/pytest -n 6 --dist worksteal
QUICK := quick or not slow

test: .venv/.development
	$(PYTEST) -m '$(QUICK)' $(ARGS)

test-slow: .venv/.development
	$(PYTEST) -m 'not ($(QUICK))' $(ARGS)

# Tests with the oldest version of each dependency that either pyproject.toml allows.
OLDEST := build/oldest/bin
TEST_TOOLS := hypothesis jsonschema psutil pytest yatzy-solver
oldest: ARGS = tests/engine/test_tournaments.py tests/strategy/test_advice.py \
	tests/hall/test_ratings.py tests/hall/test_webhook_sending.py tests/http/test_protocol.py \
	tests/hosting/test_databases.py tests/hosting/test_operations.py \
	tests/client/test_client.py tests/client/test_terminal.py -k 'not generated_code'
oldest:
	$(PYTHON) -m venv --clear build/oldest
	$(OLDEST)/python -m pip install --quiet -c constraints.txt uv $(TEST_TOOLS)
	$(OLDEST)/uv pip install --python $(OLDEST)/python --upgrade --resolution lowest-direct \
		-e . -e clients/python
	$(OLDEST)/pytest $(ARGS)

lint: .venv/.development
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules load/peers/node_modules
	node_modules/.bin/eslint
	node_modules/.bin/tsc
	node_modules/.bin/prettier --check --log-level warn $(PRETTY)

format: .venv/.development
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

openapi: .venv/.service
	$(BIN)/dicehall openapi > openapi/openapi.json
	$(BIN)/dicehall openapi --portable > openapi/openapi-3.0.json

client: openapi .venv/.development
	$(BIN)/python clients/python/generate.py

client-js: openapi node_modules
	node clients/javascript/generate.js

# A browser finds no module by its bare name.
vendor: node_modules
	sed '/^.\/# sourceMappingURL/d' node_modules/preact/dist/preact.mjs > $(VENDOR)/preact.js
	sed '/^.\/# sourceMappingURL/d; s|from"preact"|from"./preact.js"|' \
		node_modules/preact/hooks/dist/hooks.mjs > $(VENDOR)/hooks.js
	cp node_modules/preact/LICENSE $(VENDOR)

tables: .venv/.service
	$(BIN)/dicehall build-tables

faults: .venv/.development
	FAULTS=full $(BIN)/pytest --capture=no tests/faults $(ARGS)

load: .venv/.development
	$(BIN)/python -m load.swarm $(ARGS)

bench: .venv/.development
	$(BIN)/python -m load.bench $(ARGS)

# Colyseus needs Node.js 22. With 20: make compare PEERS="boardgameio boardgameio-postgres"
PEERS ?= boardgameio boardgameio-postgres colyseus
compare: .venv/.development load/peers/node_modules
	$(BIN)/python -m load.bench $(foreach peer,$(PEERS),--peer $(peer) 'node load/peers/$(peer:-postgres=).js') $(ARGS)

wheel: .venv/.development
	$(BIN)/python -m build --wheel --outdir dist .
	$(BIN)/python -m build --wheel --outdir dist clients/python

image: .venv/.development
	deploy/build-image.sh
	$(BIN)/pytest tests/hosting/check_image.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("dicehall needs Python 3.11 or later: set PYTHON." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.service: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/.development: pyproject.toml constraints.txt clients/python/pyproject.toml | $(BIN)/python
	$(INSTALL) -e '.[dev]' -e clients/python
	@touch $@ .venv/.service

node_modules: package.json
load/peers/node_modules: load/peers/package.json
node_modules load/peers/node_modules:
	cd $(@D) && npm install --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@
