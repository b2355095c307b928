package cfamily

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

// readCheck words what runtime/checks.h has noted, or returns nil.
func readCheck(text string) *messages.Message {
	what, rest, _ := strings.Cut(text, " ")
	number, _, _ := strings.Cut(rest, " ")
	value, _ := strconv.ParseInt(number, 10, 64)
	switch what {
	case "index":
		if size := (watch.Check{Text: text}).ArraySize(); size > 0 {
			return messages.New("cfamily:index", value, size, size-1)
		}
		return messages.New("cfamily:index-of-unknown", value)
	case "overflow":
		return messages.New("cfamily:overflow", value)
	case "shift":
		return messages.New("cfamily:shift", value)
	case "divide":
		return messages.New("cfamily:divide")
	case "no-return":
		return messages.New("cfamily:no-return")
	case "unset":
		return messages.New("cfamily:unset")
	case "recursion":
		return messages.New("cfamily:recursion")
	case "said":
		return readLibrary(rest)
	}
	return nil
}

// readLibrary words the end of what the library said when it gave up.
func readLibrary(said string) *messages.Message {
	switch asserted := strings.Contains(said, "ssertion"); {
	case asserted && strings.Contains(said, "empty"):
		return messages.New("cfamily:empty")
	case asserted && strings.Contains(said, "size()"):
		return messages.New("cfamily:container-index")
	}
	if crash := readCrash(strings.ReplaceAll(said, "\t", "\n"), ""); crash != nil {
		return crash.Message
	}
	return nil
}

var (
	warningLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^([^:\n]+):(\d+):\d+: warning: (.*) \[-W([a-z-]+)=?\]\r?$`)
	})
	quoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[‘']([^’']*)[’']`) })
)

// compilerWarnings picks the warnings that matter from a compiler's output.
func compilerWarnings(output, name string, f *syntax.File) (warnings []language.Warning) {
	const most = 50 // since each is looked up in the whole source
	for _, match := range warningLine().FindAllStringSubmatch(output, most) {
		line, _ := strconv.Atoi(match[2])
		var message *messages.Message
		switch {
		case match[1] != name:
		case match[4] == "return-type":
			message = missingReturn(f, line)
		case match[4] == "format" && strings.Contains(f.Source[f.LineStart(line):f.LineStart(line+1)], "scanf"):
			message = badFormat(match[3])
		}
		if message != nil {
			warnings = append(warnings, language.Warning{Line: line, Message: message})
		}
	}
	return warnings
}

// missingReturn describes a function that can end without a value, if that matters.
// In C it does when the value is used. In C++ it always does, but a function with
// some return may never reach its end, and a watched run tells if it does.
func missingReturn(f *syntax.File, line int) *messages.Message {
	for _, function := range f.Find(syntax.Function) {
		if f.LastLine(function) != line || function.Text == "main" || function.Variable == nil {
			continue
		}
		calls := function.Variable.Uses
		used := slices.ContainsFunc(calls, func(name *syntax.Node) bool { return !name.Parent.Parent.Is(syntax.Simple) })
		returns := slices.ContainsFunc(slices.Collect(function.All()), func(n *syntax.Node) bool { return n.Is(syntax.Return) })
		if f.Language == syntax.C && used || f.Language == syntax.CXX && calls != nil && !returns {
			return messages.New("cfamily:may-not-return", function.Text)
		}
	}
	return nil
}

// badFormat describes a scanf whose argument does not fit. The warning quotes
// perhaps the format, then the type that it takes and the type that it has.
func badFormat(warning string) *messages.Message {
	var types []string
	for _, quote := range quoted().FindAllStringSubmatch(warning, -1) {
		if !strings.HasPrefix(quote[1], "%") {
			types = append(types, quote[1])
		}
	}
	// The address of a whole array is that of its first element.
	if len(types) < 2 || layoutOf(types[0]) == layoutOf(types[len(types)-1]) {
		return nil
	}
	return messages.New("cfamily:scanf-format", types[0], types[len(types)-1])
}

// layoutOf gives one name to the pointer types that scanf fills alike.
func layoutOf(pointer string) string {
	if !strings.Contains(pointer, "*") {
		return "no pointer"
	}
	for _, word := range []string{"char", "short", "long double", "double", "float", "long", "int"} {
		if strings.Contains(pointer, word) {
			return word
		}
	}
	return pointer
}
