//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"strings"
	"syscall"
)

// The host and a supervisor trade JSON, a packet for each message. A request
// comes with its descriptors, and a packet without any asks to stop the job.
const maxMessage = 64 << 10

// A reply ends every request.
type reply struct {
	Result
	Error     string        `json:",omitempty"`
	ExecErrno syscall.Errno `json:",omitempty"`
}

// A wireRequest holds its strings as bytes, since JSON would spoil a file name
// that is not UTF-8. Each list is joined by NULs, which no argument can hold.
type wireRequest struct {
	Limits
	Path, Dir, Args, Env []byte
	Fork, Unconfined     bool
}

func encodeRequest(job Job) ([]byte, error) {
	join := func(list []string) []byte { return []byte(strings.Join(list, "\x00")) }
	return json.Marshal(wireRequest{job.Limits, []byte(job.Path), []byte(job.Dir), join(job.argv()), join(job.environ()), job.Fork, job.Unconfined})
}

func decodeRequest(message []byte) (request, error) {
	var w wireRequest
	err := json.Unmarshal(message, &w)
	split := func(list []byte) []string { return strings.Split(string(list), "\x00") }
	c := Command{Path: string(w.Path), Dir: string(w.Dir), Args: split(w.Args), Env: split(w.Env), Fork: w.Fork, Unconfined: w.Unconfined}
	return request{Command: c, Limits: w.Limits}, err
}
