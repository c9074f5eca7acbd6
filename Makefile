# `make run` starts the site and `make test` runs every check. Each installs what it needs.

WASM := wasm32-unknown-unknown
BIN := end2end/node_modules/.bin
PACKAGES := end2end/node_modules/.package-lock.json
SCRIPTS := end2end public style
TARGET := $(or $(CARGO_TARGET_DIR),target)

.PHONY: run dev test lint test-rust test-browser test-other-browsers test-library test-dist bench fuzz
.PHONY: site programs wasm wasm-dev dist release format rust node

run: site
	$(TARGET)/debug/hanoi-server

# Styles and scripts are read from disk, so only the service worker, which is embedded, needs a build.
dev: rust $(PACKAGES)
	$(BIN)/nodemon --signal SIGTERM --ext rs,toml,sql,js,ftl \
		--watch Cargo.toml --watch src --watch app --watch server --watch migrations \
		--watch public/worker.js \
		--exec "$(MAKE) --silent --jobs programs wasm-dev && exec $(TARGET)/debug/hanoi-server"

# Each half has long stretches that use one core, so the two are built at once.
site: rust
	cargo build --locked --bin bundler
	$(MAKE) --jobs --no-print-directory programs wasm

# With no `--package`, every crate gets the features that it has in the tests, and is built once.
programs:
	cargo build --locked

wasm:
	$(TARGET)/debug/bundler debug $(TARGET)/debug/site

wasm-dev:
	cargo run --locked --package bundler --profile watch -- dev $(TARGET)/debug/site

test: lint test-rust test-library test-browser

lint: rust $(PACKAGES)
	@cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
	@cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --package app --features hydrate --lib --examples \
		--target $(WASM) -- -D warnings
	$(BIN)/prettier --check --log-level warn $(SCRIPTS)
	$(BIN)/eslint --config end2end/eslint.config.js --max-warnings 0 $(SCRIPTS)
	$(BIN)/stylelint --config end2end/stylelint.config.js "style/*.css"
	$(BIN)/tsc --project end2end
	$(BIN)/tsc --project end2end/tsconfig.public.json
	$(CC) -Wall -Wextra -Wpedantic -Werror -fsyntax-only end2end/bench/recursion.c

test-rust: rust
	cargo test --locked

# The library as others get it: packaged, with no terminal dependencies, and with sound docs.
test-library:
	cargo package --locked --package hanoi --allow-dirty --no-default-features
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --package hanoi --no-default-features --no-deps

# Pass options to Playwright with ARGS, as in `make test-browser ARGS=learn`.
test-browser: site $(PACKAGES)
	node end2end/support/install-chromium.js
	$(BIN)/playwright test --config end2end $(ARGS)

# The release has other wasm than the tests, so it gets a short check of its own.
test-dist: dist $(PACKAGES)
	node end2end/support/install-chromium.js
	$(BIN)/playwright test --config end2end/release $(ARGS)

# Firefox and WebKitGTK, which Playwright cannot drive. WebKitGTK needs a screen.
test-other-browsers: site $(PACKAGES)
	@for tool in geckodriver WebKitWebDriver gjs xvfb-run; do command -v $$tool >/dev/null || \
		{ echo "$$tool is missing. See Browsers in docs/developing.md"; exit 1; }; done
	xvfb-run --auto-servernum $(BIN)/playwright test --config end2end/browsers $(ARGS)

# ARGS picks benchmarks, as in `make bench ARGS=terminal`. nginx may be in an sbin.
bench: export PATH := $(PATH):/usr/sbin
bench: release $(PACKAGES)
	@for tool in nginx wrk sqlite3 curl /usr/bin/time; do command -v $$tool >/dev/null || \
		{ echo "$$tool is missing. On Debian: apt install nginx-light wrk sqlite3 curl time"; exit 1; }; done
	node end2end/support/install-chromium.js
	$(BIN)/playwright test --config end2end/bench $(ARGS)

# The library has no unsafe code, so it needs no sanitizer, and so no nightly Rust.
fuzz: SECONDS ?= 1800
fuzz:
	@cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz
	mkdir -p $(TARGET)/corpus
	cargo fuzz run check --sanitizer none --features link $(TARGET)/corpus tests/samples -- \
		-max_total_time=$(SECONDS) -max_len=2000 -timeout=10

# The archive is laid out as a prefix, so it can be unpacked over /usr/local. Its modes must not
# depend on the umask, since tar as root applies them to folders that are already there.
dist: NAME = hanoi-$(lastword $(shell $(TARGET)/release/hanoi --version))-$(shell rustc --print host-tuple)
dist: STAGE = $(TARGET)/dist/$(NAME)
dist: release
	rm -rf "$(STAGE)"
	mkdir -p "$(STAGE)/bin"
	cp $(TARGET)/release/hanoi $(TARGET)/release/hanoi-server "$(STAGE)/bin"
	cargo run --locked --package packager -- "$(STAGE)/share"
	cp -R CHANGELOG.md LICENSE README.md docs "$(STAGE)/share/doc/hanoi"
	chmod -R u+rwX,go+rX,go-w "$(STAGE)"
	tar -czf "$(STAGE).tar.gz" -C $(TARGET)/dist $(NAME)
	@echo "Made $(STAGE).tar.gz"

# Flags in the environment take the place of those in `.cargo/config.toml`.
release: rust
	RUSTFLAGS="$$RUSTFLAGS" cargo build --locked --release --package hanoi --package server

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
