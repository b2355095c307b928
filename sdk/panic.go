package sdk

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// catch, when deferred, turns a panic into an error that says where it came from.
func catch(method string, err *error) {
	if value := recover(); value != nil {
		*err = fmt.Errorf("panic in %s: %v (%s)", method, value, origin())
	}
}

// origin lists the innermost lines of a panicking stack, outside the runtime
// and up to the SDK's call of the author's code.
func origin() string {
	var lines []string
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for more := true; more && len(lines) < 3; {
		var f runtime.Frame
		f, more = frames.Next()
		if strings.Contains(f.Function, "/sdk.(*run).") || strings.Contains(f.Function, "/sdk.(*server).") {
			break
		}
		if !strings.HasPrefix(f.Function, "runtime.") {
			lines = append(lines, fmt.Sprintf("%s:%d", path.Base(f.File), f.Line))
		}
	}
	return strings.Join(lines, ", from ")
}
