VERSION ?= 0.1.0
PREFIX ?= $(HOME)/.local

PROGRAMS := ./host/cmd/puzzlebox $(addprefix ./,$(wildcard plugins/*/cmd/*))
LDFLAGS := -s -w -X github.com/puzzlebox/puzzlebox/host/internal/cli.version=$(VERSION)
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)'

.PHONY: build demo test

build:
	$(BUILD) -o bin/ $(PROGRAMS)

demo: build
	bin/puzzlebox trace snake plugins/snake/examples/1.in

test:
	go test $(TESTFLAGS) ./...
