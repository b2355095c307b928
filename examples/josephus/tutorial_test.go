package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The tutorial's code is this plugin's, so it is compiled and verified too.
func TestTutorialQuotesThisPlugin(t *testing.T) {
	source, err := os.ReadFile("main.go")
	if err != nil {
		t.Fatal(err)
	}
	tutorial, err := os.ReadFile("../../docs/plugins.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(source), "\n)\n") // after the imports
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)\n```").FindAllStringSubmatch(string(tutorial), -1) {
		for piece := range strings.SplitSeq(block[1], "\n\n") {
			if !strings.Contains(rest, piece) {
				t.Errorf("main.go lacks:\n%s", piece)
			}
			rest = strings.Replace(rest, piece, "", 1)
		}
	}
	if rest = strings.TrimSpace(rest); rest != "" {
		t.Errorf("the tutorial lacks:\n%s", rest)
	}
}
