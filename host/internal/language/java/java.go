// Package java holds all that is particular to Java.
package java

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/toolchain"
)

// Language is Java.
var Language = &language.Language{
	Name: "Java", Extensions: []string{".java"}, Suffix: ".jar",
	Allowance:   language.Allowance{TimeFactor: 2, ExtraTime: time.Second, MemoryFactor: 2, ExtraMemory: 16 * language.MiB},
	RuntimeSize: 64 * language.MiB,
	Tool: &toolchain.Tool{
		Names: []string{"javac"}, Install: messages.New("toolchain:install-java", toolchain.Packages{
			Debian: "default-jdk-headless", Fedora: "java-latest-openjdk-devel", MacOS: "brew install --cask temurin", Windows: "winget install EclipseAdoptium.Temurin.21.JDK",
		}),
		Version: "-version",
		Self:    []string{"-J-XshowSettings:properties", "-version"}, SelfLabel: "java.home = ",
		Read: []string{"bin", "lib", "conf", "jre", "release", "/etc/java*", "/etc/crypto-policies"},
	},
	Outline: outline, Compile: compile, DropImports: dropImports, Launch: launch,
	OutOfMemory: []string{
		"Terminating due to java.lang.OutOfMemoryError",
		`Exception in thread "main" java.lang.OutOfMemoryError`,
	},
	OwnStacks:   true,
	ThreadCrash: `Exception in thread "`,
	Sample:      "class Main { public static void main(String[] args) { System.out.println(\"ok\"); } }\n",
	Teller:      teller,
	Inspection: language.Inspection{
		ReadCrash: readCrash, Syntax: syntax.Java,
		NewCopier: newCopier, EditsPerCopy: 500, BuildTime: 200 * time.Millisecond,
	},
}

func launch(p *language.Program, memory int64) []string {
	classPath := p.File
	if len(p.InputFiles) > 0 { // which it may ask for as resources
		classPath += string(filepath.ListSeparator) + "."
	}
	return append(javaCommand(p.Tool.Path, memory), "-cp", classPath, p.Entry)
}

// javaCommand starts the virtual machine that lies beside javac, within so much memory.
func javaCommand(javac string, memory int64) []string {
	const mib = language.MiB
	young := min(max(memory/8, mib), 64*mib)
	return append([]string{
		javaBeside(javac),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr",
		"-XX:-PrintWarnings", // or Java 8's about the closed /proc would pass for the solver's words
		// A small young generation leaves room for one large array.
		fmt.Sprintf("-Xmn%dm", young/mib), fmt.Sprintf("-Xms%dm", 2*young/mib), fmt.Sprintf("-Xmx%dm", language.HeapFor(memory)/mib),
		fmt.Sprintf("-Xss%dm", language.StackFor(memory)/mib),
		"-DONLINE_JUDGE=true",
	}, inUTF8...)
}

func javaBeside(javac string) string {
	return filepath.Join(filepath.Dir(javac), "java"+filepath.Ext(javac))
}

// inUTF8 are the options by which a virtual machine reads and prints UTF-8 whatever the
// system's locale. Until Java 17 the first is enough, and Java 18 has the ones with "sun".
var inUTF8 = []string{
	"-Dfile.encoding=UTF-8", "-Dstdin.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
	"-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
}
