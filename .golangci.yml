version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        host:
          files: ["**/host/**"]
          deny:
            - pkg: github.com/puzzlebox/puzzlebox/plugins
              desc: the host knows no puzzle
        sdk:
          files: ["**/sdk/**"]
          deny:
            - pkg: github.com/puzzlebox/puzzlebox/host
              desc: the SDK must build without the host
            - pkg: github.com/puzzlebox/puzzlebox/plugins
              desc: the SDK knows no puzzle
        plugins:
          files: ["**/plugins/**"]
          deny:
            - pkg: github.com/puzzlebox/puzzlebox/host
              desc: a plugin needs only the SDK
            - pkg: github.com/puzzlebox/puzzlebox/sdk/protocol
              desc: a plugin never sees the wire
            - pkg: github.com/hashicorp/go-plugin
              desc: a plugin never sees the wire
            - pkg: google.golang.org/grpc
              desc: a plugin never sees the wire
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Named parameters document an interface's methods, and "cap" is the SDK's own word.
      - linters: [revive]
        text: "^(unused-parameter|redefines-builtin-id):"

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/puzzlebox/puzzlebox]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
