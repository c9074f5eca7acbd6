# `make run` starts the site and `make test` runs every check. Each installs what it needs.

WASM := wasm32-unknown-unknown
BIN := end2end/node_modules/.bin
PACKAGES := end2end/node_modules/.package-lock.json
SCRIPTS := end2end public style

.PHONY: run dev test lint test-rust test-browser format rust node

run: rust
	cargo run --locked --package server

dev: rust $(PACKAGES)
	$(BIN)/nodemon --signal SIGTERM --ext rs,toml,css,js,svg,sql \
		--watch Cargo.toml --watch src --watch app --watch server --watch style --watch public \
		--watch migrations \
		--exec "cargo run --package server"

test: lint test-rust test-browser

lint: rust $(PACKAGES)
	@cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
	@cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --package app --features hydrate,offline --lib --examples \
		--target $(WASM) -- -D warnings
	$(BIN)/prettier --check --log-level warn $(SCRIPTS)
	$(BIN)/eslint --config end2end/eslint.config.js --max-warnings 0 $(SCRIPTS)
	$(BIN)/tsc --project end2end

test-rust: rust
	cargo test --locked

# Pass options to Playwright with ARGS, as in `make test-browser ARGS=learn`.
test-browser: rust $(PACKAGES)
	node end2end/support/install-chromium.js
	cargo build --locked
	$(BIN)/playwright test --config end2end $(ARGS)

format: $(PACKAGES)
	cargo fmt --all
	$(BIN)/prettier --write --log-level warn $(SCRIPTS)

rust:
	@command -v cargo >/dev/null || { echo "Rust is missing. Get it from https://rustup.rs"; exit 1; }
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM) || \
		{ echo "Rust's $(WASM) target is missing. Install Rust from https://rustup.rs to get it."; exit 1; }

node:
	@command -v npm >/dev/null || { echo "Node is missing. Get 20.19 or later from https://nodejs.org"; exit 1; }

$(PACKAGES): end2end/package-lock.json | node
	cd end2end && npm ci --no-audit --no-fund
