PROFILE = release
GOLF = cargo run --quiet --profile $(PROFILE) --bin golf --
# A slow or busy machine is no fault of our answers.
CHECK = $(GOLF) check --timeout 30

.PHONY: check test lint deep prove mutants shaves bench golf

# Published = readable = reference binary = golf on the samples, then the judge's quick suite.
check:
	cargo test --quiet --profile $(PROFILE) --test harness
	$(CHECK)

test:
	cargo test

lint:
	cargo fmt --check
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
