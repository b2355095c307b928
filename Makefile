VERSION ?= 0.1.0
PREFIX ?= $(HOME)/.local
PLATFORMS ?= linux_amd64 linux_arm64 darwin_amd64 darwin_arm64 windows_amd64 windows_arm64
FUZZTIME ?= 1m
BENCH ?= .

PROGRAMS := ./host/cmd/puzzlebox $(addprefix ./,$(wildcard plugins/*/cmd/*))
LDFLAGS := -s -w -X github.com/puzzlebox/puzzlebox/host/internal/cli.version=$(VERSION)
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)'

# make does not expand ~, and no shell does inside the quotes that spaces need.
BINDIR = $(DESTDIR)$(if $(filter ~/%,$(firstword $(PREFIX))),$(HOME)$(patsubst ~%,%,$(PREFIX)),$(PREFIX))/bin

.PHONY: build demo test install uninstall dist bench fuzz generate gif clean

build:
	@echo "Building puzzlebox and $(words $(wildcard plugins/*/cmd/*)) plugins in bin/"
	@$(BUILD) -o bin/ $(PROGRAMS)

demo: build
	bin/puzzlebox trace snake plugins/snake/examples/1.in

# The hunts of real solvers take minutes. TESTFLAGS= runs them too.
TESTFLAGS ?= -short
test:
	go test $(TESTFLAGS) ./...

install: build
	mkdir -p "$(BINDIR)"
	install -m 755 $(addprefix bin/,$(notdir $(PROGRAMS))) "$(BINDIR)"

uninstall:
	cd "$(BINDIR)" && rm -f $(notdir $(PROGRAMS))

dist:
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		name=puzzlebox_$(VERSION)_$$platform; \
		echo "Packing $$name"; \
		GOOS=$${platform%_*} GOARCH=$${platform#*_} $(BUILD) -o dist/$$name/ $(PROGRAMS); \
		cp -R README.md docs dist/$$name/; \
	done
	go run ./.ci/pack dist

bench:
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 2h ./host/internal/bench ./host/internal/sandbox

fuzz:
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) $$package; \
		done; \
	done

generate:
	go generate ./...

gif: build
	bin/puzzlebox replay snake plugins/snake/examples/1.in -o docs/demo.gif

clean:
	rm -rf bin dist
