package solver

import (
	"bytes"
	"io"
	"os"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
)

// A Program is a solver that is ready to run.
type Program struct {
	Language *Language

	unconfined bool
	readsFile  bool            // it may want its input as input.txt
	command    sandbox.Command // of an executable

	// Of a source file:
	tool       installed
	file       string // what was built
	name       string // what its owner calls it
	sourceName string // what the compiler called it
	mainClass  string
}

// adopt takes an executable as it is.
func (b *Builder) adopt(path string) (*Program, error) {
	command, language, err := executable(path)
	if err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, maxSource))
	// A compiler may keep a short string as eight bytes and then the rest.
	readsFile := bytes.Contains(content, []byte("input.tx")) || bytes.Contains(content, []byte("src/inpu"))
	return &Program{Language: language, unconfined: b.options.Unconfined, readsFile: readsFile, command: command}, err
}

// Job returns one run of the program on an input.
func (p *Program) Job(input []byte, limits sandbox.Limits) sandbox.Job {
	job := sandbox.Job{Command: p.command, Limits: limits, Stdin: input}
	switch {
	case p.file == "":
	case p.Language.launch == nil:
		job.Command = sandbox.Command{Path: p.file, Args: []string{"solver"}}
	default:
		args := p.Language.launch(p, limits.Memory)
		job.Command = sandbox.Command{Path: args[0], Args: args, Read: append([]string{p.file}, p.tool.read...)}
	}
	job.Unconfined = p.unconfined
	// Runtimes that size themselves by the machine would use more of every limit on a larger one.
	job.Env = []string{"ONLINE_JUDGE=1", "GOMAXPROCS=2", "PYPY_GC_NURSERY=4M", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1"}
	if p.readsFile {
		job.Files = map[string][]byte{"input.txt": input, "src/input.txt": input}
	}
	return job
}

// Localize puts the source file's own name in a compiler's or a runtime's message.
func (p *Program) Localize(message string) string {
	if p.sourceName == "" {
		return message
	}
	message = strings.ReplaceAll(message, p.sourceName, p.name)
	if p.file != "" {
		message = strings.ReplaceAll(message, p.file, p.name)
	}
	return message
}
