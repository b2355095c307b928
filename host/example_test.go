package host_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"
	"testing"

	"github.com/puzzlebox/puzzlebox/host"
	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

// TestMain puts the repository's plugins where the examples find them.
func TestMain(m *testing.M) {
	dir, err := testenv.Built()
	if err == nil {
		err = os.Setenv("PUZZLEBOX_PLUGIN_PATH", dir)
	}
	if err != nil {
		log.Fatal(err)
	}
	testenv.Main(m)
}

func Example() {
	ctx := context.Background()
	plugin, err := host.Open(ctx, "snake", host.Options{NoSandbox: runtime.GOOS != "linux"})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer plugin.Close()

	run, err := plugin.Parse(ctx, []byte("4\n0\n1\n2 D\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	defer run.Close()

	fmt.Println(run.Step(ctx, 2))
	if frame, err := run.Render(ctx); err == nil {
		fmt.Println(frame.Figures)
	}
	fmt.Println(run.Result(ctx))
	// Output:
	// 2 <nil>
	// [{second 2} {length 1}]
	// 6 <nil>
}

func ExampleInputError() {
	ctx := context.Background()
	plugin, err := host.Open(ctx, "snake", host.Options{NoSandbox: runtime.GOOS != "linux"})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer plugin.Close()

	_, err = plugin.Parse(ctx, []byte("4\r\n1\r\n2 9\r\n"))
	if bad, ok := errors.AsType[*host.InputError](err); ok {
		fmt.Printf("line %d: %s\n", bad.Line, bad.Message)
	}
	// Output: line 3: apple column: got 9, want 1 to 4
}
