GOLF = cargo run --quiet --release --bin golf --

.PHONY: check test lint deep prove mutants shaves bench golf

# Published = readable = reference binary = golf on the samples, then the judge's quick suite.
check:
	cargo test --quiet --release --test harness
	$(GOLF) check

test:
	cargo test

lint:
	cargo fmt --check
	cargo clippy --all-targets --test prove --test mutants --test shaves -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --document-private-items

deep:
	$(GOLF) check --deep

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
