PROFILE = release
GOLF = cargo run --quiet --profile $(PROFILE) --bin golf --
# The timeout is generous, so that our answers also pass on a slow or busy machine.
CHECK = $(GOLF) check --timeout 30
GENERATORS = tests/plain/*/*/generator.rs

.PHONY: check test test-languages lint deep prove mutants shaves bench golf

# Compares every solution with the published samples, then judges our answers on the quick suite.
check:
	cargo test --quiet --profile $(PROFILE) --test harness
	$(CHECK)

test:
	cargo test

# The tests that `make test` ignores, since they need other languages' tools.
test-languages:
	cargo test --test judge -- --ignored

lint:
	cargo fmt --check
	rustfmt --check --edition 2024 $(GENERATORS)
	for file in $(GENERATORS); do \
	    clippy-driver --edition 2024 -D warnings --emit=metadata -o - $$file >/dev/null || exit; \
	done
	cargo clippy --all-targets --test prove --test mutants --test shaves -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --document-private-items

deep:
	$(CHECK) --deep

prove mutants shaves:
	cargo test --quiet --release --test $@

bench:
	cargo bench --quiet --bench speed

# Rewrites golf/*.rs from golf/explained/, and the README's byte counts from those.
golf:
	@set -e; for explained in golf/explained/*.rs; do \
	    file=golf/$${explained##*/}; \
	    code=$$($(GOLF) minify $$explained); \
	    printf %s "$$code" | cmp -s - $$file || printf %s "$$code" > $$file; \
	    bytes=$$(($$(wc -c < $$file))); \
	    sed "s#($$file) | [0-9]* |#($$file) | $$bytes |#" README.md > README.new; \
	    mv README.new README.md; \
	    echo "$$file $$bytes"; \
	done
