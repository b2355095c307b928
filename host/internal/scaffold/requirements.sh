#!/bin/sh
# Writes the modules that the SDK needs, and their checksums, for new projects:
# go:embed cannot reach the go.mod and go.sum at the top of the repository.
set -eu
top=../../..
for os in linux darwin windows; do
	GOOS=$os go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{end}}{{end}}' "$top/sdk/..."
done | LC_ALL=C sort -u >template/modules.txt
awk 'NR == FNR { needed[$0]; next } { version = $2; sub("/go.mod", "", version) } ($1 " " version) in needed' \
	template/modules.txt "$top/go.sum" >template/sums.txt
